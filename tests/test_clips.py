"""Clips of a made-up match whose video says in every frame, and in its sound, which moment it is."""

from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest
from helpers import cli
from scripted_game import RATE, imported, scripted

import pitchmap
from pitchmap.outputs.clips import Clip, Drawing, clips_of, write_reel
from pitchmap.outputs.clips.choosing import tracks_named, without_repeats
from pitchmap.outputs.clips.painter import ClipPainter
from pitchmap.result.match import SourceRecord
from pitchmap.video import decoding
from pitchmap.video.source import open_source

SIZE, FRAMES, SOUND_RATE = (128, 72), 340, 22_050


def film(path, frames, sound=True):
    """A frame's grey tells its number within 17, and each second has its own pitch."""
    with av.open(path, "w") as container:
        video = container.add_stream("libx264", RATE, {"g": "10", "crf": "10"}, width=SIZE[0], height=SIZE[1])
        audio = sound and container.add_stream("aac", SOUND_RATE, layout="mono")
        for index, number in enumerate(frames):
            grey = np.full((*SIZE[::-1], 3), 40 + 12 * (number % 17), np.uint8)
            container.mux(video.encode(av.VideoFrame.from_ndarray(grey, "rgb24")))
            if audio:
                ticks = np.arange(SOUND_RATE // RATE) + index * SOUND_RATE // RATE
                wave = 0.5 * np.sin(2 * np.pi * (300 + 100 * (number // RATE)) * ticks / SOUND_RATE)
                frame = av.AudioFrame.from_ndarray(wave[None].astype(np.float32), "fltp", "mono")
                frame.sample_rate, frame.time_base, frame.pts = SOUND_RATE, Fraction(1, SOUND_RATE), ticks[0]
                container.mux(audio.encode(frame))
        for stream in container.streams:
            container.mux(stream.encode())
    return path


def filmed(game, files):
    """As if it had been found in these files, seen from above."""
    records = [
        SourceRecord(
            path=str(path),
            width=SIZE[0],
            height=SIZE[1],
            frame_rate=RATE,
            frames=len(frames),
            image_id_prefix="",
            first_frame=frames[0],
            start=frames[0] / RATE,
            file_bytes=path.stat().st_size,
            fingerprint=open_source(path).fingerprint,
        )
        for path, frames in files.items()
    ]
    feet = game.positions.xy + np.divide(SIZE, 2)
    positions = replace(game.positions, box=np.hstack([feet - (1, 5), feet + (1, 0)]))
    return replace(game, positions=positions, folder=None).with_match(sources=records)


def watched(path):
    """Each frame's number within 17, and for each tenth of a second the second that is heard, or None."""
    with av.open(path) as container:
        numbers = [round((f.to_ndarray(format="rgb24")[-40, 40, 0] - 40.0) / 12) for f in container.decode(video=0)]
    with av.open(path) as container:
        wave = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])
    spectra = np.abs(np.fft.rfft(wave[: len(numbers) * 4800].reshape(-1, 4800)))
    return numbers, [round((10 * one.argmax() - 300) / 100) if one.max() > 200 else None for one in spectra]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return imported(scripted(), tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="module")
def match(game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("filmed")
    first, second = range(200), range(200, FRAMES)
    return filmed(game, {film(folder / "a.mp4", first): first, film(folder / "b.mkv", second, False): second})


@pytest.fixture
def small_reels(monkeypatch):
    monkeypatch.setattr("pitchmap.outputs.clips.reel.even_working_size", lambda size: (320, 180))


def test_a_reel_has_its_clips_frames_and_sound_across_files(match, tmp_path, small_reels):
    shares = []
    write_reel(match, [Clip(12.7, 13.3), Clip(2.8, 3.2), Clip(19.7, 20.3)], tmp_path / "a.mp4", shares.append)
    numbers, heard = watched(tmp_path / "a.mp4")
    frames = [*range(127, 133), *range(28, 32), *range(197, 203)]
    assert numbers == [frame % 17 for frame in frames]
    assert heard == [frame // RATE if frame < 200 else None for frame in frames]
    assert (sorted(shares), shares[-1]) == (shares, 1)


@pytest.mark.parametrize("name", ["whole.mkv", "whole.ts", "restarts.ts"])
def test_sound_and_picture_are_found_in_other_containers(game, tmp_path, small_reels, name):
    path = film(tmp_path / name, range(FRAMES))
    if name == "restarts.ts":
        path.write_bytes(b"".join(film(path, part).read_bytes() for part in (range(100), range(100, FRAMES))))
    write_reel(filmed(game, {path: range(FRAMES)}), [Clip(25.3, 25.8), Clip(5.7, 6.3)], tmp_path / "a.mp4")
    frames = [*range(253, 258), *range(57, 63)]
    assert watched(tmp_path / "a.mp4") == ([frame % 17 for frame in frames], [frame // RATE for frame in frames])


def test_a_late_clip_does_not_decode_the_match(match, tmp_path, small_reels, monkeypatch):
    count, decode = [], decoding._decoded
    monkeypatch.setattr(decoding, "_decoded", lambda *given: (count.append(1) or frame for frame in decode(*given)))
    write_reel(match, [Clip(18.5, 19)], tmp_path / "a.mp4")
    assert 5 <= len(count) < 25


def test_events_are_chosen_by_type_team_and_player(match):
    assert len(clips_of(match)) == len(match.events)
    (goal,) = clips_of(match, ["goal"])
    assert goal.title == "0:17 Goal, Team A: No. 11"
    assert goal.start < 16.5 < 17.5 < goal.end
    assert goal.drawings == (Drawing("spotlight", tuple(tracks_named(match.match, "A11"))),)
    assert [clip.title[5:] for clip in clips_of(match, "throw_in")] == ["Throw-in, Team A: No. 10 to No. 11"]
    assert clips_of(match, player="a11", types=["shot"]) == clips_of(match, ["shot"], team="a") != []
    assert clips_of(match, ["shot"], team="B") == []
    for wrong in {"types": ["header"]}, {"team": "C"}, {"player": "A77"}, {"player": ""}:
        with pytest.raises(pitchmap.PitchmapError, match="there is no"):
            clips_of(match, **wrong)


def test_a_joined_reel_shows_nothing_twice():
    clips = without_repeats([Clip(0, 6, "a"), Clip(2, 8, "b"), Clip(2.2, 7, "c"), Clip(20, 25, "d")])
    assert [(clip.start, clip.end) for clip in clips] == [(0, 4), (4, 5.1), (5.1, 7), (20, 25)]


def test_drawings_follow_their_players(match):
    painter, grey = ClipPainter(match, (1280, 720)), np.full((720, 1280, 3), 150, np.uint8)
    runner, back, wing = (tracks_named(match.match, player)[0] for player in ("A11", "A2", "A5"))

    def painted(frame, x, y, *drawing):
        return painter.paint(Clip(0, 1, "", [Drawing(*drawing)]), frame, grey.copy())[
            360 + 10 * y, 640 + 10 * x
        ].tolist()

    assert painted(10, -3, 3, "spotlight", [runner]) == painted(150, 30, 8, "spotlight", [runner]) == [150] * 3
    assert max(painted(150, -3, 3, "spotlight", [runner])) < 100
    assert min(painted(10, -30, -10, "lines", [back, wing])) > 230
    assert painted(10, -22, 0, "shape", (), "A") != [150] * 3
    assert painted(10, -40, 0, "shape", (), "A") == painted(10, 22, 0, "shape", (), "A") == [150] * 3


def test_nothing_is_written_for_a_bad_clip_or_a_stopped_reel(match, game, tmp_path, small_reels):
    def stop(share):
        raise KeyboardInterrupt

    for clips, says in (
        ([], "no clip"),
        ([Clip(50, 60)], "outside"),
        ([Clip(0, 1, "", [Drawing("spotlight", [99])])], "99"),
    ):
        with pytest.raises(pitchmap.PitchmapError, match=says):
            write_reel(match, clips, tmp_path / "a.mp4")
    with pytest.raises(KeyboardInterrupt):
        write_reel(match, [Clip(0, 1)], tmp_path / "a.mp4", stop)
    with pytest.raises(pitchmap.PitchmapError, match="is the source video"):
        write_reel(match, [Clip(0, 1)], match.source.path, overwrite=True)
    with pytest.raises(pitchmap.PitchmapError, match="imported"):
        pitchmap.clips(game, tmp_path)
    for make in lambda: Clip(2, 1), lambda: Clip(0, np.nan), lambda: Drawing("lines", [1]), lambda: Drawing("arrow"):
        with pytest.raises(pitchmap.PitchmapError):
            make()
    assert list(tmp_path.iterdir()) == []


def test_the_command_writes_a_file_for_each_event_or_one_reel(match, tmp_path, capsys, small_reels, monkeypatch):
    teams = [team.model_copy(update={"title": f"../Münster/{team.name}"}) for team in match.match.teams]
    monkeypatch.setattr("pitchmap.cli.commands._load", lambda folder: match.with_match(teams=teams))
    command = "clips", "result", "--to", tmp_path, "--type", "shot", "goal"
    status, output, _ = cli(capsys, *command, "--lines", "A2", "A3", "--shape", "B")
    names = ["01-0-16-shot-münster-a-no-11.mp4", "02-0-17-goal-münster-a-no-11.mp4"]
    assert (status, output.split()) == (0, [str(tmp_path / name) for name in names])
    assert "already exists" in cli(capsys, *command)[2]
    assert "no such event" in cli(capsys, *command, "--team", "B")[2]
    assert cli(capsys, *command, "--join", "--no-spotlight")[0] == 0
    assert set(np.diff(watched(tmp_path / "reel.mp4")[0]) % 17) == {1}
    assert sorted(path.name for path in tmp_path.iterdir()) == [*names, "reel.mp4"]
