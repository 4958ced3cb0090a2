"""Recall and precision of a detector on labelled frames."""

import numpy as np

from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.decode import detect
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres, overlaps
from pitchmap.inference.network import Network
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame
from pitchmap.video.picture import Picture

BALL_REACH_PX = 10


def validate_detector(network: Network, frames: list[BoxedFrame]) -> dict[str, float]:
    return score_detections([detect(Picture.of(frame.image), network, DEFAULTS.evidence) for frame in frames], frames)


def score_detections(found: list[Detections], frames: list[BoxedFrame]) -> dict[str, float]:
    """An athlete is found at an IoU of 0.5, and a ball within 10 pixels."""
    figures = {}
    for kind, is_ball in (("athlete", False), ("ball", True)):
        scores, hits, labelled = [], [], 0
        for frame, detections in zip(frames, found, strict=True):
            truth, ours = frame.box[(frame.label == BALL) == is_ball], detections[detections.is_ball == is_ball]
            distance = np.linalg.norm(centres(ours.box)[:, None] - centres(truth), axis=2)
            fit = BALL_REACH_PX - distance if is_ball else overlaps(ours.box, truth) - 0.5
            for row, score in enumerate(ours.score):
                hits.append(fit[row].max(initial=-1) >= 0)
                scores.append(score)
                if hits[-1]:
                    fit[:, fit[row].argmax()] = -1
            labelled += len(truth)
        right = np.cumsum(np.array(hits, bool)[np.argsort(scores)[::-1]])
        precision = right / np.arange(1, len(right) + 1)
        confident = int((np.array(scores) >= DEFAULTS.tracker.confident_score).sum())
        confident_right = right[:confident].max(initial=0)
        figures[f"{kind}_recall"] = confident_right / max(labelled, 1)
        figures[f"{kind}_precision"] = confident_right / max(confident, 1)
        figures[f"{kind}_recall_at_95_precision"] = right[precision >= 0.95].max(initial=0) / max(labelled, 1)
    return figures
