"""The likeliest way to give each tracklet of a team one of its places, by multiple hypothesis tracking (Reid, 1979)."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Ints

MOST_HYPOTHESES, MOST_BEHIND = 150, 16.0  # the second in log odds
Predecessors = tuple[Ints, Floats]  # earlier tracklets, and the log odds that this one follows each


@dataclass(frozen=True, eq=False)
class _Step:
    """The ways in which the hypotheses before one tracklet become those after it."""

    before: Ints
    after: Ints
    choice: Ints
    gain: Floats
    total: Floats  # of the best history that leads here


def likeliest_places(fit: Floats, predecessors: list[Predecessors]) -> tuple[Ints, Floats]:
    """`fit` is (tracklets in time order, places + 1) log odds, whose last column is for holding no place.

    Returns each tracklet's column, and how much worse the best whole answer is with each of its other columns.
    """
    steps = _forward(fit, predecessors)
    chosen, regret = np.zeros(len(fit), int), np.full(fit.shape, MOST_BEHIND)
    still_to_gain, best = np.zeros(MOST_HYPOTHESES), steps[-1].total[0]
    hypothesis = steps[-1].after[0]
    for tracklet, step in reversed(list(enumerate(steps))):
        way = np.argmax(step.after == hypothesis)  # they are in order of their totals
        chosen[tracklet], hypothesis = step.choice[way], step.before[way]
        ahead, still_to_gain = still_to_gain[step.after], np.full(MOST_HYPOTHESES, -np.inf)
        np.minimum.at(regret[tracklet], step.choice, best - step.total - ahead)
        np.maximum.at(still_to_gain, step.before, step.gain + ahead)
    return chosen, regret


def _forward(fit: Floats, predecessors: list[Predecessors]) -> list[_Step]:
    """A hypothesis is the latest tracklet in each place: histories that agree on those have the same future."""
    nobody, places = len(fit), fit.shape[1] - 1
    latest, totals = np.full((1, places + 1), nobody), np.zeros(1)
    link, steps = np.zeros(nobody + 1), []
    hashing = np.append(np.random.default_rng(0).integers(2**62, size=places), 0)
    for tracklet, (earlier, odds) in enumerate(predecessors):
        link[earlier] = odds
        gains = fit[tracklet] + link[latest]
        link[earlier] = 0
        grown = (totals[:, None] + gains).ravel()
        ways = np.flatnonzero(grown > grown.max() - MOST_BEHIND)
        ways = ways[np.argsort(-grown[ways], kind="stable")[:MOST_HYPOTHESES]]
        before, choice = np.divmod(ways, places + 1)
        latest = latest[before]
        latest[np.arange(len(ways)), choice] = tracklet
        latest[:, places] = nobody
        _, best_ways, after = np.unique(latest @ hashing, return_index=True, return_inverse=True)
        steps.append(_Step(before, after, choice, gains.ravel()[ways], grown[ways]))
        latest, totals = latest[best_ways], grown[ways[best_ways]]
    return steps
