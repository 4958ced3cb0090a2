"""A team's shape in live play, from all of its outfield players, seen or estimated."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.core.thresholds import MeasureThresholds
from pitchmap.geometry.small_sided import measures_on
from pitchmap.result.play import Play
from pitchmap.state.identities import TeamName
from pitchmap.state.positions import Basis

LEAST_SHAPE_S, FORMATION_OVER_S, LEAST_FORMATION_S = 2.0, 300.0, 30.0
COST_OF_A_LINE = 0.06  # of the variance along the pitch, that one more line must explain
MOST_IN_THREE_LINES = 6  # outfield players


@dataclass(frozen=True)
class Shape:
    """Its figures are None where they would rest on too little."""

    seconds: float  # that it rests on
    seen_share: float | None = None  # of those positions
    width_m: float | None = None
    depth_m: float | None = None
    line_height_m: float | None = None
    formation: str | None = None


def shapes(play: Play, team: TeamName, scopes: dict[str, Bools], thresholds: MeasureThresholds) -> dict[str, Shape]:
    """Only frames with the whole side count: without its defenders, a team's deepest player is a midfielder."""
    side = play.match.pitch.players_a_side - 1
    is_outfield = play.outfield(team)[play.player]
    frame = play.positions.frame[is_outfield]
    count, seen = (
        np.bincount(frame, weights, len(play.period))
        for weights in (None, play.positions.basis[is_outfield] != Basis.ESTIMATED)
    )
    least_seen = min(measures_on(play.match.pitch, thresholds).least_in_view, side)
    counts = (count == side) & (seen >= least_seen) & (play.phases.ball_in_play == 1)
    rows, frames = np.flatnonzero(is_outfield)[counts[frame]], np.flatnonzero(counts)
    xy = play.positions.xy[rows].reshape(len(frames), side, 2) * play.direction(team, frames)[:, None, None]
    found = {}
    for name, within in scopes.items():
        own, seconds = xy[within[frames]], play.frame_s[frames[within[frames]]]
        if not side or seconds.sum() < LEAST_SHAPE_S:
            found[name] = Shape(float(seconds.sum()))
            continue
        depth, width = np.average(np.ptp(own, axis=1), 0, seconds).tolist()
        height = float(np.average(own[..., 0].min(axis=1), 0, seconds)) + play.match.pitch.length / 2
        share = float(np.average(seen[frames[within[frames]]], 0, seconds)) / side
        players = play.player[rows].reshape(-1, side)[within[frames]]
        found[name] = Shape(
            float(seconds.sum()), share, width, depth, height, _formation(own[..., 0], players, seconds)
        )
    return found


def _formation(x: Floats, players: Ints, seconds: Floats) -> str | None:
    """The commonest, over stretches in which the same players play."""
    changes = np.diff(np.cumsum(seconds) // FORMATION_OVER_S) > 0
    votes: Counter[str] = Counter()
    for rows in np.split(np.arange(len(x)), np.flatnonzero(changes | np.diff(players, axis=0).any(axis=1)) + 1):
        if seconds[rows].sum() >= LEAST_FORMATION_S and x.shape[1] >= 4:
            votes[_lines(np.sort(x[rows].mean(axis=0)))] += len(rows)
    return votes.most_common(1)[0][0] if votes else None


def _lines(x: Floats) -> str:
    """The split into lines, from the back, that leaves each one most level."""
    splits = [
        np.split(x, cuts)
        for lines in ((3, 4) if len(x) > MOST_IN_THREE_LINES else (2, 3))
        for cuts in combinations(range(1, len(x)), lines - 1)
        if cuts[0] >= len(x) // 3
    ]

    def cost(lines: list[Floats]) -> float:
        return float(sum(line.var() * len(line) for line in lines) / len(x) + COST_OF_A_LINE * x.var() * len(lines))

    return "-".join(str(len(line)) for line in min(splits, key=cost))
