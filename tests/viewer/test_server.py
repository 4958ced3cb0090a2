"""The viewer's server, without a browser."""

import errno
import io
import json
import mimetypes
import wave
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import numpy as np
import pytest
from browser import viewer
from helpers import cli, wait_for
from scripted_game import imported, scripted
from test_clips import film

import pitchmap
from pitchmap.pipeline.solver import ABOUT_THE_RESULT
from pitchmap.video.seeking import Seeker
from pitchmap.video.source import open_source
from pitchmap.viewer.soundtrack import Soundtrack
from pitchmap.viewer.wording import sentence


def ask(address, body=None, method=None):
    """The answer, also where it is a refusal."""
    content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    try:
        return json.load(urlopen(Request(address, content, {"Content-Type": "application/json"}, method=method)))
    except HTTPError as refusal:
        return json.load(refusal)


def order(name="a", video="a.mp4", size=3, **more):
    return {"name": name, "videos": [{"name": video, "size": size}]} | more


def test_scripts_are_scripts_whatever_the_system_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with viewer(tmp_path) as address:
        assert urlopen(address + "static/app.js").headers.get_content_type() == "text/javascript"


def test_messages_name_no_option_field_or_error_number():
    problems = [
        *ABOUT_THE_RESULT,
        OSError(errno.ENOSPC, "No space left on device", "/a/b"),
        "landmarks: the landmarks: no camera fits these points; check left_penalty_spot first, and --pitch",
    ]
    said = " ".join(map(sentence, problems))
    assert not any(sign in said for sign in ("--", "`", "_", "Errno")) and "check left penalty spot first." in said


def test_added_files_stay_in_their_folder_and_bad_orders_add_nothing(tmp_path):
    (tmp_path / "lib").mkdir()
    with viewer(tmp_path / "lib") as address:
        for bad, cause in (
            (order(pitch="7v7:500x3"), "Pitch length"),
            (order(pitch="mine.toml"), "a layout and a size"),
            (order(size=10**18), "GB"),
            (order(on_deployment=True), "no deployment"),
            (order() | {"videos": []}, "not be understood"),
        ):
            assert cause in ask(address + "add", bad)["error"]
        assert ask(address + "list")["matches"] == []
        assert [ask(address + "add", order("../con", "../../x.mp4")) for _ in range(2)] == ["-con", "-con 2"]
        assert "been copied" in ask(address + "added/-con/start", {})["error"]
        for offset, content in ((1, b"a"), (0, b"abcd")):
            assert "has changed" in ask(f"{address}added/-con/0/{offset}", content, "PUT")["error"]
        assert ask(address + "added/-con/0/0", b"abc", "PUT") is None
        assert "no such match" in ask(address + "matches/%2E%2E/match")["error"]
        (tmp_path / "lib" / "-con" / "mine.txt").write_text("mine")
        ask(address + "added/-con/remove", {})
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")}
    assert left == {"lib/-con/mine.txt", "lib/-con 2/.pitchmap-added.json", "lib/-con 2/input/-..-x.mp4"}


def test_a_match_whose_video_has_gone_opens_from_the_list_and_is_not_removed(short_video, tmp_path, capsys):
    (tmp_path / "a.mp4").write_bytes(short_video.read_bytes())
    pitchmap.run(tmp_path / "a.mp4", tmp_path / "gone")
    (tmp_path / "a.mp4").unlink()
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "match.json").write_text("{")
    with viewer(tmp_path) as address:
        states = {one["name"]: one["state"] for one in ask(address + "list")["matches"]}
        match = ask(address + "matches/gone/match")
        assert "not added here" in ask(address + "added/gone/remove", {})["error"]
    assert states == {"gone": "ready", "broken": "damaged"}
    assert match["video"] is None and "only the map is shown" in match["warnings"][0]
    for folder, cause in (("gone", "--source"), ("nowhere", "not a folder")):
        assert cause in cli(capsys, "view", tmp_path / folder)[2]


def test_players_out_of_view_are_estimated_and_the_report_to_send_has_no_secret(tmp_path):
    game = imported(scripted().query("number != 3 or time < 1 or time > 3"), tmp_path)
    with viewer(game.folder) as address:
        wait_for(lambda: not ask(address + "status")["isBehind"])
        frames = [frame for number in (0, 1) for frame in ask(f"{address}frames/{number}")["frames"]]
        linked, sent = (urlopen(address + name).read().decode() for name in ("report", "report.html"))
    estimated = game.to_pandas(off_screen=True).query("not seen and frame < 100")
    assert sum(len(frame["estimates"]) for frame in frames) == len(estimated) > 0
    assert address in linked and address.split("/")[-2] not in sent


def test_landmarks_that_fit_no_camera_are_refused_and_change_nothing(short):
    with viewer(short) as address:
        version = ask(address + "status")["version"]
        marks = {"action": "landmarks", "value": {"frame": 0, "points": {"centre_spot": [1, 1]}}}
        assert "four points" in ask(address + "correct", {"version": version, "requests": [marks]})["error"]
        assert ask(address + "status")["version"] == version and not [*short.glob("corrections*")]


def test_the_soundtrack_joins_its_files_and_can_be_read_from_any_byte(tmp_path):
    files = film(tmp_path / "a.mkv", range(20)), film(tmp_path / "b.mp4", range(20, 40))
    track = Soundtrack([Seeker(open_source(path)) for path in files], [0, 2], 4)
    edges = 0, 21, 100_001, 250_000, track.size
    with wave.open(io.BytesIO(b"".join(map(track.read, edges[:-1], edges[1:], strict=True)))) as sound:
        seconds = np.frombuffer(sound.readframes(sound.getnframes()), "<i2").reshape(4, 48_000)
    assert np.abs(np.fft.rfft(seconds)).argmax(axis=1) == pytest.approx([300, 400, 500, 600], abs=2)
