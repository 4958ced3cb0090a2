"""Roles, teams and numbers on labelled television clips."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np

import pitchmap
from pitchmap.geometry.boxes import overlaps
from pitchmap.state.identities import IdentityRecord

LEAST_OVERLAP = 0.3


def identity_at(result: pitchmap.Result, label: dict) -> IdentityRecord | None:
    rows = result.positions[(result.positions.frame == label["frame"]) & (result.positions.track_id > 0)]
    overlap = overlaps(np.array([label["box"]], float), rows.box)[0]
    if overlap.max(initial=0) < LEAST_OVERLAP:
        return None
    return next(who for who in result.match.identities if who.track_id == rows.track_id[overlap.argmax()])


def athletes_right(result: pitchmap.Result, labels: list[dict]) -> list[bool]:
    """The labels' teams have their own names, so the better of the two pairings counts."""
    found = [identity_at(result, label) for label in labels]

    def right(teams: dict[int, str]) -> list[bool]:
        return [
            who is not None and who.role == label["role"] and (who.role != "player" or who.team == teams[label["team"]])
            for who, label in zip(found, labels, strict=True)
        ]

    return max(right({1: "A", 2: "B"}), right({1: "B", 2: "A"}), key=sum)


def television_figures(results: Mapping[Path, pitchmap.Result]) -> dict[str, float]:
    """Pooled over clips, each beside its labels."""
    right, numbers, stated = [], Counter(), []
    for clip, result in results.items():
        labels = json.loads(clip.with_suffix(".json").read_text())
        right += athletes_right(result, labels.get("athletes", []))
        for label in (label for label in labels["numbers"] if label["number"]):
            ours = (who := identity_at(result, label)) and who.number
            numbers["unread" if not ours else "right" if ours == label["number"] else "misread"] += 1
            stated += [who.number_confidence] if ours else []
    return {
        "tv role and team": 100 * np.mean(right),
        "tv numbers labelled": numbers.total(),
        "tv numbers right": numbers["right"],
        "tv numbers misread": numbers["misread"],
        "tv numbers expected wrong, by their confidences": len(stated) - sum(stated),
    }
