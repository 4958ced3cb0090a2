"""Ratchets on real data. Raise a floor whenever a change beats it."""

from dataclasses import replace

import ball
import measures
import numpy as np
import pytest
import television
import whole_game

import pitchmap
from pitchmap.camera.setup import Setup
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.layouts import LAYOUTS
from pitchmap.mosaic.solve import Ground
from pitchmap.pipeline.ground_choice import is_better

# A little under what is measured: processors round INT8 differently, and one merge can move a score by a point or two.
GS_HOTA_FLOORS = {"position": 85.0, "role_and_team": 80.8, "full": 75.0}
BALL_FLOORS = {"ball recall": 71.5, "ball precision": 87, "ball placed": 96}
TELEVISION_FLOORS = {
    "tv ball recall": 91,
    "tv ball precision": 96.5,
    "tv ball placed": 95.5,
    "tv ball state": 93.8,
    "tv role and team": 98.6,
    "tv numbers right": 26,
    "F1 of kicks": 88,
}
LABELS = measures.SEQUENCE / "Labels-GameState.json"


def test_gs_hota(sequence):
    scores = {level: score.gs_hota for level, score in pitchmap.evaluate(sequence, LABELS).items()}
    assert all(scores[level] >= floor for level, floor in GS_HOTA_FLOORS.items()), scores


def test_cameras_through_a_fast_pan(sequence):
    figures = measures.feet_errors(sequence, LABELS)
    assert figures["feet error mean"] < 0.13
    assert figures["percent of feet within 1 m"] > 99.5
    assert measures.within_stated_error(sequence, LABELS)["percent of athletes within their error_m"] > 85.5


def test_identities_and_numbers(sequence):
    numbers = measures.numbers_read(sequence, LABELS)
    assert len(sequence.match.identities) <= 28
    assert numbers["numbers right"] >= 15
    assert numbers["numbers wrong"] <= 1


def test_the_ball_at_a_corner_and_in_a_crowd(sequence):
    figures = ball.sequence_figures(sequence)
    assert all(figures[name] >= floor for name, floor in BALL_FLOORS.items()), figures


def test_television_of_unseen_matches(television_results):
    results = television_results
    figures = (
        ball.television_figures(results) | television.television_figures(results) | whole_game.kick_figures(results)
    )
    assert all(figures[name] >= floor for name, floor in TELEVISION_FLOORS.items()), figures
    assert figures["tv numbers misread"] <= 2
    by_name = {clip.stem: result for clip, result in results.items()}
    assert [by_name[name].pitch.length for name in ("roma", "liverpool")] == pytest.approx([105, 101], abs=1.2)
    assert measures.steadiness(by_name["roma"]) < 0.6 and len(by_name["roma"].match.shots) == 1


def test_athletes_of_held_out_matches(data):
    assert measures.held_out_athletes()["athlete recall at 95 precision"] >= 95.5


def test_exported_ids_are_the_labels(sequence, tmp_path):
    pitchmap.export(sequence, "soccernet", tmp_path / "a.json")
    assert '"image_id": "3116000750"' in (tmp_path / "a.json").read_text()


def test_world_cup_cameras(data):
    figures = measures.world_cup_test()
    assert figures["percent with a camera"] >= 99
    assert figures["refined error mean"] <= 0.35
    assert figures["refined error median"] <= 0.255
    assert figures["original IoU mean"] >= 96.7


def test_cameras_of_held_out_matches(data):
    figures = measures.held_out_frames()
    assert figures["percent within 1 m"] >= 96
    assert figures["over 3 m"] == 0


def test_one_end_of_a_full_pitch_is_not_taken_for_a_small_one_from_nearer(sequence):
    evidence = EvidenceStore(sequence.folder / "evidence")
    scale = LAYOUTS[1].penalty_depth / sequence.pitch.penalty_depth
    small = replace(LAYOUTS[1], length=scale * sequence.pitch.length, width=scale * sequence.pitch.width)
    nearer = {
        frame: Camera(parameters * np.array([scale] * 3 + [1] * 5), sequence.size).resized((1280, 720))
        for frame, parameters in enumerate(sequence.cameras.parameters)
    }
    setup = Setup(sequence.size, sequence.pitch, DEFAULTS.camera, 0.08)
    assert not is_better(Ground(small, nearer, 0.7), sequence.cameras, evidence, setup)


def test_evidence_takes_little_space(sequence):
    assert sum(file.stat().st_size for file in (sequence.folder / "evidence").iterdir()) < 4.67e6 / 2
