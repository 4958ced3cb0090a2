"""Streams that stop, stall and come back, and live runs that are killed."""

import io
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle, islice

import av
import numpy as np
import pytest
from clips import broadcast
from helpers import cli, encode, moving_noise, wait_for
from outages import SCHEMES, MediaServer

import pitchmap
from pitchmap.evidence.store import EvidenceStore
from pitchmap.result.workspace import holds_live_run
from pitchmap.video import connection
from pitchmap.video.cadence import Look
from pitchmap.video.decoding import Frame
from pitchmap.video.pieces import encode_piece
from pitchmap.video.playlists import PlaylistFetcher
from pitchmap.video.source import open_source
from scripts.fetch_tools import HAS_TRITON

pytestmark = pytest.mark.filterwarnings("ignore:The demuxer did not use")

PATIENT_COMMAND = """
from pitchmap import cli, evidence, video
import pitchmap.cli.main, pitchmap.evidence.gather, pitchmap.video.stream
evidence.gather.SEGMENT_S, video.stream.LATE_S, video.stream.LONGEST_WAIT_S = 0.1, 1e9, 1e9
cli.main.main()
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    if not HAS_TRITON:
        pytest.skip("MediaMTX is fetched with the deployment's programs, on x86-64 Linux")
    with MediaServer(tmp_path, [image.copy() for image in moving_noise(20)]) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def patient(monkeypatch):
    """No frame is dropped, however busy the machine."""
    for limit in ("LATE_S", "LONGEST_WAIT_S"):
        monkeypatch.setattr(f"pitchmap.video.stream.{limit}", np.inf)


@contextmanager
def collecting(address):
    """The stream, and its looks so far."""
    with ThreadPoolExecutor(1) as pool, pitchmap.Stream(address) as stream:
        looks = []
        pool.submit(lambda: [*map(looks.append, stream.looks())])
        yield stream, looks


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as http:
        threading.Thread(target=http.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}"
        http.shutdown()


def is_black(look):
    return not look.frame.image((64, 64)).any()


def test_every_protocol_goes_on_after_its_server_is_killed_and_the_gap_is_marked(server, caplog):
    with ExitStack() as opened:
        readers = [opened.enter_context(collecting(server.address(scheme))) for scheme in SCHEMES]
        wait_for(lambda: all(len(looks) > 2 for _, looks in readers))
        server.kill()
        wait_for(lambda: caplog.text.count("trying to reconnect") == len(SCHEMES))
        server.start()
        wait_for(lambda: all(stream.gaps and looks[-2].frame.time > stream.gaps[0][1] for stream, looks in readers))
    for stream, looks in readers:
        assert len(stream.gaps) == 1 and f"{stream.name} gave no video from 0:0" in caplog.text
        assert (np.diff([look.frame.time for look in looks]) > 0).all()
        assert [*map(is_black, looks)] == [stream.is_in_gap(look.frame.time) for look in looks]
        assert any(map(is_black, looks))


def test_a_certificate_that_is_unknown_or_for_another_name_is_refused(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    for scheme in "rtsps", "rtmps", "https":
        with pytest.raises(pitchmap.PitchmapError, match="gives no video"):
            pitchmap.Stream(server.address(scheme).replace("localhost", "127.0.0.1"))
    monkeypatch.delenv("SSL_CERT_FILE")
    for scheme in "rtsps", "rtmps", "https":
        with pytest.raises(pitchmap.PitchmapError, match="gives no video"):
            pitchmap.Stream(server.address(scheme))


def test_a_stalled_stream_is_tried_again(server, monkeypatch, caplog):
    monkeypatch.setattr(connection, "SILENCE_S", 4)
    with collecting(server.address("rtsp")) as (stream, looks):
        wait_for(lambda: looks)
        server.process.send_signal(signal.SIGSTOP)
        wait_for(lambda: "broke off" in caplog.text)
        server.process.send_signal(signal.SIGCONT)
        start, end = wait_for(lambda: stream.gaps)[0]
    assert end - start >= connection.SILENCE_S and not stream.failure


def test_a_file_over_http_goes_on_where_it_broke_off_and_ends_with_its_last_frame(tmp_path, patient, monkeypatch):
    content, served = encode(tmp_path / "a.mkv", moving_noise(60), rate=60, options={"g": "10"}).read_bytes(), []

    class BreaksOnce(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", len(content))
            self.end_headers()
            self.wfile.write(content if served else content[: len(content) * 2 // 3])
            served.append(self.path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(connection, "NEAR_THE_END_S", 0.1)
    with serving(BreaksOnce) as site, pitchmap.Stream(f"{site}/a.mkv", analysis_rate=60) as stream:
        times = [look.frame.time for look in stream.looks()]
    assert len(served) > 1 and not stream.gaps
    assert len(times) >= 57 and times[-1] == pytest.approx(59 / 60, abs=0.02)


def test_udp_plays_until_it_falls_silent(tmp_path, monkeypatch, patient):
    content = encode(tmp_path / "a.ts", moving_noise(50), options={"g": "10"}).read_bytes()
    monkeypatch.setattr(connection, "SILENCE_S", 2)
    with socket.socket(type=socket.SOCK_DGRAM) as sender, ThreadPoolExecutor(1) as pool:
        with socket.socket(type=socket.SOCK_DGRAM) as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        opening = pool.submit(pitchmap.Stream, f"udp://127.0.0.1:{port}", reconnect_s=0)
        datagrams = cycle(content[first : first + 7 * 188] for first in range(0, len(content), 7 * 188))
        wait_for(lambda: sender.sendto(next(datagrams), ("127.0.0.1", port)) and opening.done())
    with opening.result() as stream:
        assert len([*stream.looks()]) > 3
    assert "did not come back" in stream.failure


def test_a_playlist_is_read_from_where_it_was_redirected_to_and_names_no_local_file(tmp_path, monkeypatch):
    class Moved(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302 if self.path == "/a.m3u8" else 200)
            self.send_header("Location", "/moved/a.m3u8")
            self.end_headers()
            self.wfile.write(b'#EXTM3U\n#EXT-X-MAP:URI="init.mp4"\n#EXTINF:1,\n1.mp4\n')

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    fetch = PlaylistFetcher(None, 10)
    with serving(Moved) as site:
        lines = fetch(f"{site}/a.m3u8", 0, {}).read().decode().splitlines()
    assert lines[1:] == [f'#EXT-X-MAP:URI="{site}/moved/init.mp4"', "#EXTINF:1,", f"{site}/moved/1.mp4"]
    (tmp_path / "a.ts").write_text("mine")
    assert fetch((tmp_path / "a.ts").as_uri(), 0, {}).read() == b"" and "file" in fetch.failure


def test_a_macs_camera_is_asked_for_30_frames_a_second_and_may_say_try_again(tmp_path, monkeypatch, patient):
    file, asked = av.open(encode(tmp_path / "a.mp4", moving_noise(10), options={"bf": "0"})), {}
    packets = file.demux(video=0)

    class Camera:
        def __getattr__(self, name):
            return getattr(file, name)

        def demux(self, _):
            for packet in islice(packets, 1):
                yield packet
                raise av.BlockingIOError(11, "Resource temporarily unavailable")

    monkeypatch.setattr(connection.sys, "platform", "darwin")
    monkeypatch.setattr(av, "open", lambda device, **given: asked.update(given) or Camera())
    with pitchmap.Stream("camera:0", analysis_rate=25, reconnect_s=0) as stream:
        assert len([*stream.looks()]) == 10
    assert (asked["format"], asked["container_options"]) == ("avfoundation", {"framerate": "30"})


def test_a_protocol_that_does_not_work_is_refused_by_name(tmp_path, capsys):
    status, _, errors = cli(capsys, "run", "srt://127.0.0.1:1/secret", "--out", tmp_path)
    assert (status, errors.count("\n")) == (1, 1)
    assert "rtsp, rtsps" in errors and "not 'srt'" in errors and "secret" not in errors


def test_a_live_run_keeps_to_its_settings_and_its_video_can_be_rendered(sample, tmp_path, patient):
    settings, frames = pitchmap.Settings(analysis_rate=5, end=2, roster=sample / "roster.csv", team_a="Reds"), []
    with broadcast(sample / "video.mp4") as live, pitchmap.Stream(live.address) as stream:
        wait_for(lambda: stream._waiting)
        with pytest.raises(pitchmap.PitchmapError, match="takes no start"):
            pitchmap.run_live(stream, tmp_path, pitchmap.Settings(start=1))
        result = pitchmap.run_live(stream, tmp_path, settings, on_frame=frames.append)
    times = result.cameras.time
    assert times == pytest.approx(np.arange(0, 2, 0.2), abs=0.05) and [frame.time for frame in frames] == times.tolist()
    assert [team.title for team in result.match.teams] == ["Reds", "Blues"]
    worn = {(team.name, member.number) for team in result.match.teams for member in team.members}
    assert {(one.team, one.number) for frame in frames for one in frame.athletes if one.number} <= worn
    (video,) = tmp_path.glob("live-*.mp4")
    assert result.source.path == str(video) and not (tmp_path / "unfinished").exists()
    assert [frame.time for frame in open_source(video).frames()] == pytest.approx(times, abs=1e-3)
    pitchmap.render(result, tmp_path / "rendered.mp4")


class Killed(BaseException):
    pass


def killed_run(address, out, after_frames):
    def on_frame(frame):
        if frame.frame >= after_frames:
            raise Killed

    with pitchmap.Stream(address, reconnect_s=0) as stream, pytest.raises(Killed):
        pitchmap.run_live(stream, out, on_frame=on_frame)


def test_a_killed_run_is_never_erased_and_goes_on_after_a_gap(
    sample, short_video, tmp_path, capsys, patient, monkeypatch
):
    monkeypatch.setattr("pitchmap.evidence.gather.SEGMENT_S", 0.1)
    with broadcast(sample / "video.mp4", speed=4) as live:
        killed_run(live.address, tmp_path, after_frames=10)
    stored = EvidenceStore(tmp_path / "unfinished" / "evidence").timeline.frames
    status, _, errors = cli(capsys, "run", short_video, "--out", tmp_path, "--overwrite")
    assert (status, "holds a stopped live run" in errors) == (1, True)
    stopped = (tmp_path / "unfinished" / "live.json").stat().st_mtime - 20
    os.utime(tmp_path / "unfinished" / "live.json", (stopped, stopped))
    with broadcast(short_video, address=live.address), pitchmap.Stream(live.address, reconnect_s=0) as stream:
        result = pitchmap.run_live(stream, tmp_path, overwrite=True)
    ((start, end),), times = stream.gaps, result.cameras.time
    assert start == times[stored - 1] and end - start > 20
    assert result.match.warnings == [f"tcp stream from 127.0.0.1 gave no video from 0:00 to 0:{int(end)}"]
    in_gap = (times > start) & (times < end)
    assert result.cameras.known.tolist() == (~in_gap).tolist() and not in_gap[result.positions.frame].any()
    assert pitchmap.measure(result).on_screen_s < 2
    kept = [*open_source(tmp_path / result.source.path).frames()]
    assert [frame.time for frame in kept] == pytest.approx(times, abs=1e-3)
    assert [not frame.image((64, 64)).any() for frame in kept] == in_gap.tolist()


def test_repeating_a_killed_command_finishes_it_when_the_stream_is_gone(sample, tmp_path, capsys):
    with broadcast(sample / "video.mp4", speed=4) as live:
        command = "run", live.address, "--out", tmp_path
        with subprocess.Popen([sys.executable, "-c", PATIENT_COMMAND, *command], stdout=subprocess.PIPE) as run:
            assert json.loads(run.stdout.readline())["gap"] is False
            wait_for(lambda: holds_live_run(tmp_path))
            run.kill()
        stored = EvidenceStore(tmp_path / "unfinished" / "evidence").timeline.frames
    assert cli(capsys, *command)[0] == 0
    result = pitchmap.load(tmp_path)
    assert len(result.cameras) == stored == len([*open_source(tmp_path / result.source.path).frames()])
    assert len(result.match.teams) == 2 and not (tmp_path / "unfinished").exists()


def test_another_stream_does_not_join_a_killed_run(sample, short_video, tmp_path, patient, monkeypatch):
    monkeypatch.setattr("pitchmap.evidence.gather.SEGMENT_S", 0.1)
    with broadcast(sample / "video.mp4", speed=4) as live:
        killed_run(live.address, tmp_path, after_frames=10)
        with (
            broadcast(short_video) as other,
            pitchmap.Stream(other.address, reconnect_s=0) as stream,
            pytest.raises(pitchmap.PitchmapError, match="now finished"),
        ):
            pitchmap.run_live(stream, tmp_path, overwrite=True)
    assert len(pitchmap.load(tmp_path).cameras) >= 4


def test_a_stream_that_breaks_off_for_good_gives_its_result_and_a_failure(
    short_video, tmp_path, capsys, patient, monkeypatch
):
    frames = connection.Connection.frames

    def breaking(self):
        yield from islice(frames(self), 4)
        raise av.ConnectionResetError(104, "Connection reset by peer")

    monkeypatch.setattr(connection.Connection, "frames", breaking)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with broadcast(short_video) as live:
        status, _, errors = cli(capsys, "run", live.address, "--out", tmp_path, "--reconnect", "0")
    assert (status, "reset by peer) and did not come back" in errors) == (1, True)
    assert len(pitchmap.load(tmp_path).cameras) == 2


@pytest.mark.parametrize(
    ("pixels", "space", "levels"),
    [
        ("yuv420p", "ITU709", "MPEG"),
        ("yuv420p", "ITU601", "MPEG"),
        ("yuv420p", None, None),
        ("yuvj422p", "ITU601", "JPEG"),
        ("yuv420p", "ITU709", "JPEG"),
        ("yuv420p10le", "ITU709", "MPEG"),
        ("bgr0", None, None),
    ],
)
def test_a_piece_keeps_the_colours_of_any_source(pixels, space, levels):
    stripes = np.array([[200, 30, 40], [40, 150, 50], [20, 40, 220], [250, 250, 250]], np.uint8)
    source = av.VideoFrame.from_ndarray(np.tile(stripes.repeat(32, axis=0), (64, 1, 1)), "rgb24")
    frame = Frame(0, source.reformat(format=pixels, dst_colorspace=space, dst_color_range=levels))
    piece, video = encode_piece([Look(frame, [0])], (128, 64), exact=False)
    (look,) = piece.looks(io.BytesIO(video))
    assert np.abs(look.frame.image((128, 64))[32, 16::32].astype(int) - stripes).max() <= 5
