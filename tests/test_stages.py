"""A researcher's own stages and detections."""

import shutil

import numpy as np
import pyarrow.parquet as pq
import pytest
from helpers import cli, encode

import pitchmap
from pitchmap import Stages
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.detections import Detections
from pitchmap.detector.mot import read_mot
from pitchmap.geometry.boxes import feet, with_sizes
from pitchmap.geometry.camera import Panorama
from pitchmap.inference.networks import Networks
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.tracker.deepsort import DeepSort

pytestmark = pytest.mark.quick


def true_boxes(takes, picture):
    return np.array([*takes[picture.frame].boxes.values()])


def athletes(result):
    return result.to_pandas().query("role != 'ball'")


def test_every_stage_can_look_the_truth_up(takes, tmp_path):
    halves = [encode(tmp_path / f"{n}.mp4", [take.image for take in takes[6 * n : 6 * n + 6]]) for n in (0, 1)]
    asked, figures = [], SyntheticMatch().figures

    def detector(picture):
        asked.append((picture.sequence, picture.frame, round(picture.time, 3)))
        return Detections(true_boxes(takes, picture), np.ones(len(takes[picture.frame].boxes)), role_hint=None)

    def teams(sightings, track):
        who = sightings.reid.argmax(axis=1) - 400
        return np.where(who == 22, 4, 1 - who // 11 + 2 * (who % 11 == 0))

    stages = Stages(
        detector,
        reid=lambda picture, boxes: np.eye(512)[[400 + index for index in takes[picture.frame].boxes]],
        numbers=lambda picture, boxes: (
            [figures[index].number for index in takes[picture.frame].boxes],
            [1] * len(boxes),
        ),
        teams=teams,
    )
    result = pitchmap.run(halves, tmp_path / "out", stages=stages)
    assert sorted(asked) == [(str(frame // 6), frame, round(frame / 25, 3)) for frame in (0, 2, 4, 5, 6, 8, 10, 11)]
    rows = athletes(result).query("frame == 0 and role == 'player'")
    truth = np.linalg.norm(rows[["x", "y"]].to_numpy()[:, None] - takes[0].moment.xy, axis=2).argmin(axis=1)
    is_right = rows["number"] == [figures[index].number for index in truth]
    assert is_right.sum() > 10 and (is_right | rows["number"].isna()).all()
    assert rows["side"].tolist() == [("left", "right")[index // 11] for index in truth]
    assert set(rows.query("side == 'left'")["team"]) == {"A"}


@pytest.mark.parametrize(
    ("stages", "cause"),
    [
        (Stages(lambda _: Detections(np.array([[600.0, 300, 20, 50]]), np.ones(1))), "not with width and height"),
        (Stages(lambda _: Detections(np.array([[1.0, 1, 20, 50]]), np.full(1, 87))), "from 0 to 1"),
        (Stages(lambda _: []), "must return Detections"),
        (Stages(reid=lambda picture, boxes: np.ones(3)), "reid stage"),
        (Stages(numbers=lambda picture, boxes: [7] * 3), "numbers stage"),
        (Stages(teams=lambda sightings, track: track + 9), "teams stage"),
    ],
)
def test_a_stage_that_gives_the_wrong_thing_is_told(short_video, tmp_path, stages, cause):
    with pytest.raises(pitchmap.PitchmapError, match=cause):
        pitchmap.run(short_video, tmp_path, pitchmap.Settings(end=0.1), stages=stages)


def test_detections_come_from_a_mot_file(short_video, takes, tmp_path, capsys):
    lines = [
        ",".join(map(str, [frame + 1, -1, *with_sizes(box[None])[0], 0.9, -1, -1, -1]))
        for frame in range(8)
        for index, box in takes[frame].boxes.items()
        if index % 2
    ]
    (tmp_path / "det.txt").write_text("\r\n".join(lines) + "\r\n\r\n")
    run = "run", short_video, "--out", tmp_path / "out", "--detections", tmp_path / "det.txt", "--overwrite"
    assert cli(capsys, *run)[0] == 0
    found = athletes(pitchmap.load(tmp_path / "out")).query("frame == 6")[["x", "y"]].to_numpy()
    nearest = np.linalg.norm(found[:, None] - takes[6].moment.xy, axis=2).argmin(axis=1)
    assert len(nearest) > 4 and (nearest % 2).all()
    (tmp_path / "det.txt").write_text("0,-1,5,5,20,50,1")
    assert "line 1: frames count from 1" in cli(capsys, *run)[2]


class ForgetfulTracker:
    """Nobody is known again after the fifth frame."""

    def reset(self):
        self._tracker = DeepSort(DEFAULTS.tracker)

    def update(self, time, athletes):
        return self._tracker.update(time, athletes) if athletes.frame[0] <= 4 else np.full(len(athletes), -1)


def test_a_split_is_redone_with_another_tracker_without_the_networks(short_video, tmp_path, monkeypatch):
    for name in ("SNGS-001", "SNGS-002"):
        (tmp_path / "test" / name).mkdir(parents=True)
        shutil.copy(short_video, tmp_path / "test" / name)
        (tmp_path / "test" / name / "Labels-GameState.json").write_text("{}")
    out, asked = tmp_path / "out", []
    usual = pitchmap.run_split(tmp_path / "test", out, stages=lambda name: asked.append(name) or Stages())
    assert asked == ["SNGS-001", "SNGS-002"]
    monkeypatch.setattr(Networks, "for_settings", None)
    with pytest.raises(pitchmap.PitchmapError, match="other settings or stages"):
        pitchmap.run_split(tmp_path / "test", out, stages=Stages(tracker=ForgetfulTracker))
    redone = pitchmap.redo(out, stages=Stages(tracker=ForgetfulTracker))
    assert [athletes(result)["frame"].max() for result in redone.values()] == [5, 5]
    for cause, stages in (("own tracker", None), ("needs a new run", Stages(reid=print))):
        with pytest.raises(pitchmap.PitchmapError, match=cause):
            pitchmap.redo(out, stages=stages)
    assert pitchmap.redo(out, stages=Stages())["SNGS-002"].table().equals(usual["SNGS-002"].table())


def test_a_programs_own_cameras_may_be_panoramas(short, takes):
    truth = takes[0].camera
    result = pitchmap.redo(short, stages=Stages(cameras=lambda frame, time: Panorama(truth.parameters, truth.size)))
    assert set(pq.read_table(short / "cameras.parquet")["projection"].to_pylist()) == {"panorama"}
    rows = result.positions[(result.positions.frame == 0) & (result.positions.track_id > 0)]
    off_px = np.abs(result.cameras.camera(0, result.size).to_pixels(rows.xy) - feet(rows.box))
    assert np.median(off_px) < 1 and off_px.max() < 20  # hidden feet are put below their box


def test_detect_leaves_out_whom_a_run_leaves_out(takes):
    image, camera = takes[0].image.copy(), takes[0].camera
    left, top, right, bottom = takes[0].boxes[22].astype(int) + (-2, -2, 2, 2)
    figure, spots = image[top:bottom, left:right].copy(), np.array([[-6, -36.5], [0, -39.0]])
    for x, y in camera.to_pixels(spots).astype(int):
        image[y - len(figure) : y, x : x + right - left] = figure

    def beyond_the_line(run_off_m):
        found = pitchmap.detect(image, pitchmap.Settings(thresholds={"tracker": {"run_off_m": run_off_m}}))
        return (camera.to_pitch(feet(found.box[~found.is_ball]))[:, 1] < -34).sum()

    assert (beyond_the_line(0.5), beyond_the_line(3.5)) == (0, 1) and beyond_the_line(8) > 1


@pytest.mark.parametrize(
    "line", ["2,7,10.5,20,30,40", "2;7;10,5;20;30;40", '"2", "7", "10.5", 20, 30, 40', "2 7  10.5 20 30 40"]
)
def test_motchallenge_text_as_a_spreadsheet_saves_it(line):
    assert read_mot(line.encode(), "a").box.tolist() == [[10.5, 20, 40.5, 60]]
    with pytest.raises(pitchmap.PitchmapError, match="line 1"):
        read_mot(b"2,7,,20,30,40,0.9", "a")
