"""Scores, against the official evaluator's."""

import json
import re
import zipfile

import numpy as np
import pytest
from helpers import cli
from trackeval.datasets import SoccerNetGS
from trackeval.metrics import CLEAR, HOTA, Identity

import pitchmap
from pitchmap.core import json_arrays
from pitchmap.synthetic.match import SyntheticMatch

pytestmark = pytest.mark.quick

FRAMES = 40


def entry(frame, track, xy, role, team, jersey):
    ground = {
        f"{axis}_bottom_{place}": value
        for place in ("left", "middle", "right")
        for axis, value in zip("xy", xy, strict=True)
    }
    return {
        "image_id": f"3001{frame + 1:06d}",
        "track_id": int(track),
        "supercategory": "object",
        "category_id": 1,
        "attributes": {"role": role, "team": team, "jersey": jersey},
        "bbox_image": {"x": 900 + 10 * xy[0], "y": 500 + 10 * xy[1], "w": 30, "h": 60},
        "bbox_pitch": ground,
    }


def write_sequence(folder, seed):
    """A crowd, and predictions of it with noise, misses, swaps, wrong attributes and empty frames."""
    rng = np.random.default_rng(seed)
    paths = rng.uniform(-9, 9, (9, 2)) + rng.normal(0, 0.4, (FRAMES, 9, 2)).cumsum(axis=0)
    who = [
        ("ball", None, None),
        ("referee", "left", None),
        ("goalkeeper", "left", "1"),
        *(("player", ("left", "right")[n % 2], str(n) if n % 3 else None) for n in range(6)),
    ]
    labels, predictions, ids = (
        [{"image_id": "3001000001", "supercategory": "pitch", "lines": {'a \\"}]': [{"x": 1}]}}],
        [],
        np.arange(9),
    )
    for frame in range(FRAMES):
        if rng.random() < 0.2:
            ids[1:] = rng.permutation(ids[1:]) if rng.random() < 0.3 else ids[1:] + 9 * (rng.random(8) < 0.3) * frame
        for n, xy in enumerate(paths[frame]):
            labels += [entry(frame, n, xy, *who[n])] * int(rng.random() > 0.1 and frame != 7)
            guess = who[n if n == 0 or rng.random() > 0.15 else rng.integers(1, 9)]
            predictions += [entry(frame, ids[n], xy + rng.normal(0, 0.9, 2), *guess)] * int(
                rng.random() > 0.15 and frame != 20
            )
    flags = "has_labeled_person", "has_labeled_pitch", "has_labeled_camera"
    images = [{"image_id": f"3001{n + 1:06d}"} | dict.fromkeys(flags, n != 12) for n in range(FRAMES)]
    for name, content in {
        "test/SNGS-001/Labels-GameState.json": {
            "info": {"a": [1]},
            "images": images,
            "annotations": labels,
            "categories": [],
        },
        "theirs/data/SNGS-001.json": {"predictions": [predictions[n] for n in rng.permutation(len(predictions))]},
    }.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(json.dumps(content, indent=seed % 2 or None))
    return folder / "theirs/data/SNGS-001.json", folder / "test"


def official(folder, roles, numbers, space="pitch"):
    uses = {
        "USE_ROLES": roles,
        "USE_TEAMS": roles,
        "USE_JERSEY_NUMBERS": numbers,
        "EVAL_SPACE": space,
        "EVAL_SIMILARITY_METRIC": "gaussian" if space == "pitch" else "iou",
    }
    where = {
        "GT_FOLDER": str(folder / "test"),
        "TRACKERS_FOLDER": str(folder),
        "TRACKERS_TO_EVAL": ["theirs"],
        "SKIP_SPLIT_FOL": True,
        "SEQ_INFO": {"SNGS-001": None},
    }
    dataset = SoccerNetGS(uses | where)
    data = dataset.get_preprocessed_seq_data(dataset.get_raw_seq_data("theirs", "SNGS-001"), "person")
    scores = HOTA().eval_sequence(data) | Identity().eval_sequence(data) | CLEAR().eval_sequence(data)
    return *(round(100 * np.mean(scores[name]), 2) for name in ("HOTA", "DetA", "AssA", "IDF1")), scores["IDSW"]


def figures(score):
    return score.gs_hota, score.detection, score.association, score.idf1, score.switches


def as_mot(json_file, key, path):
    entries = [
        one
        for one in json.loads(json_file.read_text())[key]
        if "attributes" in one and one["attributes"]["role"] != "ball"
    ]
    rows = [(int(one["image_id"][-6:]), one["track_id"], *one["bbox_image"].values(), 1, -1, -1, -1) for one in entries]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows if row[0] != 13))
    return path


@pytest.mark.parametrize("seed", range(8))
def test_every_figure_is_the_official_evaluators(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(json_arrays, "BLOCK_BYTES", 10 ** (2 + seed % 4) + seed)
    monkeypatch.setattr("pitchmap.outputs.evaluation.metrics.PAIRS_PER_BLOCK", 10 ** (1 + seed % 4))
    predictions, labels = write_sequence(tmp_path, seed)
    ours = [*map(figures, pitchmap.evaluate(predictions, labels).values())]
    assert ours == [official(tmp_path, *uses) for uses in ((False, False), (True, False), (True, True))]
    mot_labels = as_mot(labels / "SNGS-001/Labels-GameState.json", "annotations", tmp_path / "mot/SNGS-001/gt/gt.txt")
    for given in (labels, mot_labels, tmp_path / "mot"):
        in_image = pitchmap.evaluate(as_mot(predictions, "predictions", tmp_path / "a.txt"), given)["image"]
        assert figures(in_image) == pytest.approx(official(tmp_path, False, False, "image"), abs=0.011)


def test_a_file_a_folder_and_a_zip_score_alike(tmp_path, capsys):
    predictions, labels = write_sequence(tmp_path, 0)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(predictions, "tracklab/SNGS-001.json")
    tables = {
        cli(capsys, "evaluate", given, labels)[1] for given in (predictions, predictions.parent, tmp_path / "a.zip")
    }
    assert len(tables) == 1 and re.search(r"IDF1 +switches.*ball +recall \d", tables.pop(), re.DOTALL)


def test_a_result_scores_as_its_export_does_and_a_short_run_is_named(short, tmp_path, caplog):
    SyntheticMatch().write(tmp_path, 0.8)
    pitchmap.export(pitchmap.load(short), "soccernet", tmp_path / "a.json")
    ours, exported = (pitchmap.evaluate(given, tmp_path)["full"] for given in (short, tmp_path / "a.json"))
    assert figures(ours) == figures(exported) and ours.gs_hota > 0
    assert caplog.text.count("covers 8 of the 20 labelled frames") == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace('"3001', '"2001'), "is of sequence 2001"),
        (lambda text: text[:-900], "cut short"),
        (lambda text: re.sub(r'"track_id": \d+', '"track_id": 5', text), "one track id twice"),
        (lambda text: text.replace("goalkeeper", "keeper"), "role must be one of"),
        (lambda text: '{"predictions": [' + "[" * 50_000 + "]" * 50_001 + "}", "not a SoccerNet"),
    ],
)
def test_bad_predictions_are_refused_by_cause(tmp_path, spoil, cause):
    predictions, labels = write_sequence(tmp_path, 0)
    predictions.write_text(spoil(predictions.read_text()))
    with pytest.raises(pitchmap.PitchmapError, match=cause):
        pitchmap.evaluate(predictions, labels)
