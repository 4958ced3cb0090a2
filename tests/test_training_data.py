"""The readers for SoccerNet's athlete sets and for results, on small copies of their layouts."""

import json
import shutil
from pathlib import Path

import cv2
import matplotlib
import numpy as np
import pytest

from pitchmap.features.crops import BACK, BODY
from pitchmap.geometry.camera import PAN
from pitchmap.inference.network import ModelFiles
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.training.athlete.task import AthleteTask
from pitchmap.training.data.boxed_frames import BALL, GOALKEEPER, PLAYER, REFEREE, BoxedFrame, read_boxed_frames
from pitchmap.training.data.sequences import read_sequences
from pitchmap.training.data.tracklets import read_tracklets, running_direction
from pitchmap.training.jersey.real_backs import WITH_MARGIN, real_backs
from pitchmap.training.pictures import glyphs
from pitchmap.training.pictures.shirts import UNREADABLE
from pitchmap.training.recipes import split_by_match


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "athletes" / "train").mkdir(parents=True)
    return tmp_path / "athletes" / "train"


def write_crop(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), np.full((50, 22, 3), 90, np.uint8))


def test_a_game_state_sequence_gives_frames_and_numbered_tracklets(folder, tmp_path, sample):
    (folder / "SNGS-001").symlink_to(sample)
    frames, backs = read_boxed_frames(tmp_path), read_tracklets(tmp_path, WITH_MARGIN)
    assert len(frames) == 10
    assert frames[0].image.shape == (720, 1280, 3)
    assert {tracklet.kit for tracklet in backs} >= {"player left", "player right", "referee None"}
    numbers = {own.number for own in real_backs(backs, OpenVinoNetwork.fastest(ModelFiles.find("jersey")))}
    assert {UNREADABLE} < numbers <= {UNREADABLE, *(tracklet.number for tracklet in backs)}


def test_a_result_labels_orientation_by_running_direction(folder, tmp_path, sample, sample_folder, takes):
    (folder / "ours").symlink_to(sample_folder)
    assert read_boxed_frames(tmp_path) == []
    (sequence,) = read_sequences(folder)
    boxes, agreement = sequence.boxes, []
    for frame, ground, facing in zip(boxes.frame, boxes.ground, running_direction(boxes, 25), strict=True):
        if frame < len(takes) and np.isfinite(facing):
            moment = takes[frame].moment
            truth = moment.velocity[np.linalg.norm(moment.xy - ground, axis=1).argmin()] @ (1, 1j)
            agreement.append(np.cos(np.angle(truth) - takes[frame].camera.parameters[PAN] - facing))
    assert np.median(agreement) > 0.95

    (folder / "labelled").symlink_to(sample)
    task = AthleteTask(read_boxed_frames(tmp_path), read_tracklets(tmp_path, BODY))
    group, _, person, _, facing = np.array([s["facts"] for s in task.batch(np.random.default_rng(0))]).T
    assert np.isfinite(facing).any()
    assert ((group > 0) & (person >= 0)).any()


def test_a_tracking_sequence(folder, tmp_path, takes):
    clip = folder / "SNMOT-060"
    (clip / "gt").mkdir(parents=True)
    (clip / "img1").mkdir()
    cv2.imwrite(str(clip / "img1" / "000001.jpg"), takes[0].image)
    kinds = "player team left;10", "goalkeepers team right;y", "referee;main", "ball;1", "other;1"
    (clip / "gameinfo.ini").write_text(
        "[Sequence]\ngameID=4\n" + "".join(f"trackletID_{i}= {kind}\n" for i, kind in enumerate(kinds, 1))
    )
    (clip / "gt" / "gt.txt").write_text("".join(f"1,{i},{100 * i},50,30,70,1,-1,-1,-1\n" for i in range(1, 6)))
    (frame,) = read_boxed_frames(tmp_path)
    assert (frame.match, frame.label.tolist()) == ("4", [PLAYER, GOALKEEPER, REFEREE, BALL])
    assert (frame.box[0].tolist(), frame.unsure.tolist()) == ([100, 50, 130, 120], [[500, 50, 530, 120]])
    assert [(t.kit, t.number) for t in read_tracklets(tmp_path, BODY)] == [
        ("player left", 10),
        ("goalkeeper right", None),
        ("referee None", None),
    ]


@pytest.mark.parametrize("parts", [[""], ["query", "gallery"]], ids=["train", "valid"])
def test_the_reid_set(folder, tmp_path, parts):
    for box, (person, kind, name) in enumerate(
        [(1, "Player_team_left", 7)] * 2 + [(2, "Main_referee", "a"), (3, "Staff_members", None)]
    ):
        action = folder / parts[box % len(parts)] / "league" / "2016-2017" / "a game" / "0"
        write_crop(action / f"{box}-0-{person}-{box}-{kind}-{name}-000r000_0001-50x22.png")
    assert [(len(t.crops), t.match, t.number) for t in read_tracklets(tmp_path, BODY)] == [
        (2, "a game", 7),
        (1, "a game", None),
    ]


def test_the_jersey_set(folder, tmp_path):
    for player in "01":
        write_crop(folder / "images" / player / f"{player}_1.jpg")
    (folder / "train_gt.json").write_text(json.dumps({"0": 10, "1": -1}))
    assert [(t.crops.shape, t.number) for t in read_tracklets(tmp_path, BACK)] == [
        ((1, 48, 48, 3), 10),
        ((1, 48, 48, 3), None),
    ]


def test_a_font_without_digits_is_skipped(tmp_path, monkeypatch):
    bundled = Path(matplotlib.get_data_path(), "fonts", "ttf")
    for name in ("DejaVuSans-Bold.ttf", "STIXSizOneSymReg.ttf"):
        shutil.copy(bundled / name, tmp_path / f"{len(name)}.ttf")
    (tmp_path / "NotoColorEmoji.ttf").write_bytes(b"a font that cannot be opened at this size")
    monkeypatch.setattr(glyphs, "FONT_FOLDERS", (tmp_path,))
    assert len(glyphs.typefaces(np.random.default_rng(0), angular=0)) == 1


def test_the_last_fifth_of_a_match_can_be_held_out():
    frames = [BoxedFrame(Path(str(n)), "ab"[n // 10], np.zeros((0, 4)), np.zeros(0), []) for n in range(20)]
    training, validation = split_by_match(frames, ["b:end"])
    assert (training, validation) == (frames[:18], frames[18:])
