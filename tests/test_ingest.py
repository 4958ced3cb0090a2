import json
import wave
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from helpers import cli, encode

from pitchmap.video.cadence import Cadence
from pitchmap.video.decoding import Frame
from pitchmap.video.source import open_source

SHADES = [np.full((72, 128, 3), 20 + 10 * index, np.uint8) for index in range(20)]


def shades_and_times(source):
    frames = list(source.frames())
    return [frame.image(source.size).mean() for frame in frames], [frame.time for frame in frames]


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.mp4", "libx264"),
        ("my mätch: 50% 'final'.MOV", "libx264"),
        ("a.mkv", "libx265"),
        ("a.ts", "mpeg2video"),
        ("a.avi", "libx264"),
        ("a.webm", "libvpx-vp9"),
        ("a.h264", "libx264"),
    ],
)
def test_common_files_give_every_frame_in_order(tmp_path, name, codec):
    source = open_source(encode(tmp_path / name, SHADES, codec))
    shades, times = shades_and_times(source)
    assert source.size == (128, 72)
    np.testing.assert_allclose(shades, [shade.mean() for shade in SHADES], atol=4)
    np.testing.assert_allclose(times, np.arange(20) / 25, atol=1e-3)


def test_time_runs_on_through_joined_recordings(tmp_path):
    part = encode(tmp_path / "part.ts", SHADES).read_bytes()
    (tmp_path / "joined.ts").write_bytes(part + part)
    np.testing.assert_allclose(shades_and_times(open_source(tmp_path / "joined.ts"))[1], np.arange(40) / 25, atol=1e-3)


def test_non_square_pixels_are_made_square(tmp_path):
    assert open_source(encode(tmp_path / "a.mp4", SHADES, sample_aspect_ratio=Fraction(3, 2))).size == (192, 72)


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("flipped", [False, True])
def test_a_turned_or_flipped_video_is_as_a_player_shows_it(tmp_path, turns, flipped):
    upright = np.zeros((72, 128, 3), np.uint8)
    upright[:20, :40] = 255
    stored = np.rot90(np.fliplr(upright) if flipped else upright, -turns).copy()
    with av.open(tmp_path / "phone.mp4", "w") as container:
        stream = container.add_stream("libx264", 25)
        stream.codec_context.height, stream.codec_context.width = stored.shape[:2]
        stream.set_display_rotation(90 * turns, hflip=flipped)
        container.mux(stream.encode(av.VideoFrame.from_ndarray(stored, "rgb24")) + stream.encode())
    source = open_source(tmp_path / "phone.mp4")
    assert np.abs(next(source.frames()).image(source.size) - upright.astype(int)).mean() < 3


def test_a_truncated_video_is_read_up_to_the_damage_and_says_so(sample, tmp_path):
    whole = (sample / "video.mp4").read_bytes()
    (tmp_path / "half.mp4").write_bytes(whole[: len(whole) // 2])
    source = open_source(tmp_path / "half.mp4")
    assert 10 < sum(1 for _ in source.frames()) < 90
    assert "damaged" in source.warnings[0]


def test_frames_of_a_folder_come_in_counting_order(tmp_path):
    for index, shade in enumerate(SHADES):
        cv2.imencode(".png", shade)[1].tofile(tmp_path / f"Frame {index}.{'PNG' if index % 2 else 'png'}")
    (tmp_path / "._Frame 1.png").write_bytes(b"macOS metadata")
    (tmp_path / "notes.txt").write_text("not a frame")
    shades, times = shades_and_times(open_source(tmp_path, frame_rate=50))
    assert shades == [shade.mean() for shade in SHADES]
    assert times[-1] == 19 / 50


def test_a_sequence_takes_its_image_ids_from_its_labels_or_its_path(tmp_path):
    sequence = tmp_path / "valid" / "SNGS-021"
    (sequence / "img1").mkdir(parents=True)
    cv2.imwrite(str(sequence / "img1" / "000001.jpg"), SHADES[0])
    assert open_source(sequence).image_id_prefix == open_source(sequence / "img1").image_id_prefix == "2021"
    (sequence / "Labels-GameState.json").write_text(json.dumps({"images": [{"image_id": "4777000001"}]}, indent=1))
    assert open_source(sequence).image_id_prefix == "4777"


@pytest.mark.parametrize(("rate", "stride"), [(10, 1), (25, 2), (29.97, 2), (50, 4), (60, 5)])
def test_analysed_frames_are_evenly_spaced_and_include_the_last(rate, stride):
    looks = list(Cadence(rate, 12.5).looks(Frame(i / rate, None) for i in range(104)))
    assert [round(look.frame.time * rate) for look in looks] == sorted({*range(0, 104, stride), 103})
    assert sum(len(look.times) for look in looks) == 104


def write_sound(path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16000))


def write_playlist(path):
    encode(path.with_name("other.mp4"), SHADES)
    path.write_text("ffconcat version 1.0\nfile other.mp4\n")


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.mp4", lambda path: None, "does not exist"),
        ("a.mp4", lambda path: path.touch(), "is empty"),
        ("a.mp4", lambda path: path.write_bytes(bytes(range(256)) * 99), "not a video"),
        ("a.txt", lambda path: path.write_text("line-up and notes\n" * 500), "not a video"),
        ("a.png", lambda path: cv2.imwrite(str(path), SHADES[0]), "not a video"),
        ("a.wav", write_sound, "not a video"),
        ("a.mp4", write_playlist, "not a video"),
        ("a.mp4", lambda path: encode(path, [np.zeros((16, 16, 3), np.uint8)]), "each side must be"),
        ("folder", lambda path: path.mkdir(), "holds no frames"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing(tmp_path, capsys, name, make, cause):
    make(tmp_path / name)
    status, output, errors = cli(capsys, "run", tmp_path / name, "--out", tmp_path / "out")
    assert (status, output, len(errors.splitlines())) == (1, "", 1)
    assert cause in errors
    assert name in errors
    assert not (tmp_path / "out").exists()
