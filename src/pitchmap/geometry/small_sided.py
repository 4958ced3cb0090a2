"""How the distances that were set on a full pitch shrink on a smaller one. On a full pitch of any size, none does."""

from collections.abc import Iterable

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.core.settings import PITCH_SIZES
from pitchmap.core.thresholds import MeasureThresholds, Section, TeamThresholds
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch

SHORTEST_FULL_M = PITCH_SIZES["11v11"][0][0]
USUALLY_ALL_SEEN = 0.75  # the quantile of a team's count over the frames that is its size


def is_small(pitch: Pitch) -> bool:
    return pitch.length < SHORTEST_FULL_M


def has_throw_ins(pitch: Pitch) -> bool:
    """In futsal the ball is kicked in."""
    return pitch.layout != "futsal"


def scale_of(pitch: Pitch) -> float:
    """For how far things are from each other in a game."""
    return pitch.length / STANDARD_PITCH.length if is_small(pitch) else 1.0


def tolerance_of(pitch: Pitch) -> float:
    """For how near counts as being at a line or a spot: a camera's errors shrink less than the pitch."""
    return float(scale_of(pitch) ** (1 / 2))


def pace_of(pitch: Pitch) -> float:
    """For speeds. It makes a sprint in futsal 5.1 m/s, or 18.3 km/h."""
    return float(scale_of(pitch) ** (1 / 3))


def most_a_side(outfield_frames: Iterable[Ints], pitch: Pitch) -> int:
    """The layout's, or more if a team usually shows more. For each team, the frame of every outfield player's row."""
    counts = [np.unique(frames, return_counts=True)[1] for frames in outfield_frames if len(frames)]
    shown = [int(np.quantile(count, USUALLY_ALL_SEEN, method="lower")) + 1 for count in counts]
    return min(max([pitch.players_a_side, *shown]), STANDARD_PITCH.players_a_side)


def teams_on(pitch: Pitch, rules: TeamThresholds) -> TeamThresholds:
    scale = scale_of(pitch)
    return _unless_set(
        rules,
        midfield_m=rules.midfield_m * scale,
        sweeping_m=rules.sweeping_m * scale,
        keepers_ground_m=rules.keepers_ground_m * tolerance_of(pitch),
    )


def measures_on(pitch: Pitch, rules: MeasureThresholds) -> MeasureThresholds:
    share = (pitch.players_a_side - 1) / (STANDARD_PITCH.players_a_side - 1) if is_small(pitch) else 1
    return _unless_set(
        rules,
        sprint_m_s=round(rules.sprint_m_s * pace_of(pitch), 1),
        least_in_view=max(round(rules.least_in_view * share), 1),
    )


def _unless_set[Rules: Section](rules: Rules, **values: float) -> Rules:
    """What a user has changed is meant for their own pitch."""
    defaults = type(rules).model_fields
    return rules.model_copy(
        update={name: value for name, value in values.items() if getattr(rules, name) == defaults[name].default}
    )
