import csv
import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import cli, encode
from measures import apply

import pitchmap
from pitchmap.geometry.boxes import feet, overlaps
from pitchmap.outputs.overlay.painter import Painter
from pitchmap.outputs.overlay.style import styles, vivid
from pitchmap.video.source import open_source


def exported(capsys, folder, name, path):
    assert cli(capsys, "export", folder, "--format", name, "--to", path)[0] == 0
    return path


def test_soccernet_predictions_have_the_types_that_the_evaluator_compares(sample_folder, tmp_path, capsys):
    predictions = json.loads(exported(capsys, sample_folder, "soccernet", tmp_path / "a.json").read_text())[
        "predictions"
    ]
    assert {p["image_id"] for p in predictions} == {f"0000{frame:06d}" for frame in range(1, 101)}
    assert {type(p["attributes"]["jersey"]) for p in predictions} == {str, type(None)}
    assert {p["attributes"]["team"] for p in predictions} == {"left", "right", None}
    for prediction in predictions:
        ground = prediction["bbox_pitch"]
        assert 0 < ground["x_bottom_right"] - ground["x_bottom_left"] < 2.5


def test_mot_text_is_read_by_trackeval(sample_folder, sample_result, tmp_path, capsys):
    from trackeval.datasets import MotChallenge2DBox

    frames, _ = MotChallenge2DBox._load_simple_text_file(
        str(exported(capsys, sample_folder, "mot", tmp_path / "a.txt"))
    )
    rows = [row for frame in frames.values() for row in frame]
    assert sorted(map(int, frames)) == list(range(1, 101))
    assert {tuple(row[7:]) for row in rows} == {("-1", "-1", "-1")}
    assert len(rows) == (sample_result.positions.track_id > 0).sum()


def test_csv_holds_every_row(sample_folder, sample_result, tmp_path, capsys):
    rows = list(csv.DictReader(exported(capsys, sample_folder, "csv", tmp_path / "a.csv").read_text().splitlines()))
    np.testing.assert_allclose([float(row["x"] or "nan") for row in rows], sample_result.positions.xy[:, 0])
    assert {row["role"] for row in rows} >= {"player", "referee"}


def test_an_export_replaces_a_file_only_when_asked(sample_result, tmp_path):
    (tmp_path / "a.csv").write_text("mine")
    with pytest.raises(pitchmap.PitchmapError, match="already exists"):
        pitchmap.export(sample_result, "csv", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "mine"
    pitchmap.export(sample_result, "csv", tmp_path / "a.csv", overwrite=True)
    assert [path.read_text()[:10] for path in tmp_path.iterdir()] == ["frame,time"]


def test_evaluate_prints_three_levels(sample_folder, sample, capsys):
    status, output, _ = cli(capsys, "evaluate", sample_folder, sample / "Labels-GameState.json", "--json")
    assert status == 0
    scores = [score["gs_hota"] for score in json.loads(output).values()]
    assert scores[0] >= scores[1] > scores[2] > 0


@pytest.mark.parametrize("content", ["", "{}", '{"images": [{"image_id": "3116000001"}]}'])
def test_evaluate_refuses_what_is_not_labels(sample_folder, tmp_path, capsys, content):
    (tmp_path / "a.json").write_text(content)
    status, _, errors = cli(capsys, "evaluate", sample_folder, tmp_path / "a.json")
    assert status == 1
    assert "not a SoccerNet" in errors


def test_the_rendered_video_has_labels_in_team_colours_and_a_minimap(
    sample_folder, sample_result, takes, tmp_path, capsys
):
    assert cli(capsys, "render", sample_folder, "--to", tmp_path / "a.mp4")[0] == 0
    video = open_source(tmp_path / "a.mp4")
    image, count = next(video.frames()).image(video.size).astype(int), sum(1 for _ in video.frames())
    assert (count, video.frame_rate) == (100, 25)
    first = sample_result.positions[(sample_result.positions.frame == 0) & (sample_result.positions.track_id > 0)]
    style_of, labelled = styles(sample_result.match), []
    for track_id, (x, y) in zip(first.track_id, feet(first.box).astype(int), strict=True):
        label = image[y + 6 : y + 22, max(x - 10, 0) : x + 10]
        labelled.append((np.abs(label - style_of[track_id].colour).max(axis=2) < 45).sum() > 40)
    assert np.mean(labelled) > 0.75
    left, top = Painter(sample_result, video.size, lines=True).minimap_corners[0]
    assert np.abs(image - takes[0].image)[top : top + 200, left : left + 310].mean() > 15


def test_the_minimap_leaves_a_corner_while_there_is_play_in_it(sample_result):
    def corners(box):
        result = replace(sample_result, positions=replace(sample_result.positions, box=box))
        return Painter(result, (1280, 720), lines=True).minimap_corners

    box = np.tile([600.0, 300, 620, 350], (len(sample_result.positions), 1))
    assert (corners(box) > (640, 360)).all()
    box[sample_result.positions.frame >= 50] = 1150, 600, 1170, 650
    assert (corners(box)[50:, 0] < 640).all()


def test_a_black_kit_is_drawn_black_and_other_dark_kits_keep_their_hue():
    for on_video in (50, 50, 33), (63, 58, 42), (82, 84, 58):
        assert np.ptp(vivid(on_video)) == 0
        assert max(vivid(on_video)) < 60
    assert [np.argmax(vivid(dark)) for dark in ((80, 30, 35), (30, 75, 35), (35, 45, 75))] == [0, 1, 2]


def test_render_refuses_another_video_and_never_replaces_the_source(sample_result, sample, takes, tmp_path):
    other = encode(tmp_path / "other.mp4", [takes[0].image] * 3)
    with pytest.raises(pitchmap.PitchmapError, match="not the video"):
        pitchmap.render(sample_result, tmp_path / "a.mp4", source=other)
    assert list(tmp_path.iterdir()) == [other]
    with pytest.raises(pitchmap.PitchmapError, match="is the source"):
        pitchmap.render(sample_result, sample / "video.mp4", overwrite=True)


@pytest.fixture
def images(takes, tmp_path):
    cv2.imwrite(str(tmp_path / "match.png"), takes[0].image[..., ::-1])
    cv2.imwrite(str(tmp_path / "blank.png"), takes[0].image * 0)
    return tmp_path / "match.png", tmp_path / "missing.png", tmp_path / "blank.png"


def test_calibrate_prints_a_line_per_readable_image(images, takes, capsys):
    status, output, errors = cli(capsys, "calibrate", *images)
    match, blank = map(json.loads, output.splitlines())
    assert status == 1
    assert "missing.png does not exist" in errors
    assert blank == {"file": str(images[2]), "camera": None, "homography": None}
    pixels = np.array([[300.0, 400], [900, 600]])
    np.testing.assert_allclose(apply(match["homography"], pixels - 0.5), takes[0].camera.to_pitch(pixels), atol=0.15)
    assert match["camera"]["z"] == pytest.approx(-17, abs=1)


def test_detect_prints_a_line_per_readable_image(images, takes, capsys):
    match, blank = map(json.loads, cli(capsys, "detect", *images)[1].splitlines())
    assert blank["detections"] == []
    box = np.array([found["box"] for found in match["detections"] if found["label"] == "athlete"])
    box[:, 2:] += box[:, :2]
    assert (overlaps(np.array(list(takes[0].boxes.values())), box).max(axis=1) > 0.5).mean() > 0.85
