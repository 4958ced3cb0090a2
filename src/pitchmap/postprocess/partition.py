"""Sorting tracklets into chains, so that the links within them and what they add up to are as likely as can be."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

import numpy as np
from scipy.optimize import linear_sum_assignment

from pitchmap.core.arrays import Bools, Floats, Ints

IMPOSSIBLE = -1e3
LEAST_GAIN = 1e-3
SURE_GAIN = 2.0  # weaker links wait until whole chains can be compared


@cache
def _stretches(count: int) -> Bools:
    """A row for every unbroken stretch of `count` places, after one for none."""
    first, end = np.triu_indices(count + 1, 1)
    places = np.arange(count)
    return np.vstack([np.zeros(count, bool), (places >= first[:, None]) & (places < end[:, None])])


def best_chains(links: Floats, evidence: Floats, score: Callable[[Floats], Floats], paired: Floats) -> list[Ints]:
    """`links[a, b]` scores tracklet b straight after a; `score` judges a chain by the sum of its rows of `evidence`.
    `paired` is their `pair_gains`.

    Tracklets are numbered in time order. One assignment of successors gives the first chains. Then each step makes the
    best exchange of a stretch of time between two chains, which covers joining them, moving a tracklet, swapping their
    futures and cutting one in two.
    """
    chains = _assigned_chains(links + paired)
    first_count = len(chains)
    chains += [np.zeros(0, int)] * (len(links) + 1 - first_count)
    gains = np.zeros((len(chains), len(chains)))
    outcomes: dict[tuple[int, int], tuple[Ints, Ints]] = {}

    def weigh(a: int, b: int) -> None:
        a, b = min(a, b), max(a, b)
        gains[a, b], outcomes[a, b] = _best_exchange(chains[a], chains[b], links, evidence, score)

    for a, b in combinations(range(first_count + 1), 2):
        weigh(a, b)
    while gains.max() > LEAST_GAIN:
        a, b = divmod(int(gains.argmax()), len(gains))
        chains[a], chains[b] = outcomes[a, b]
        gains[[a, b]] = gains[:, [a, b]] = 0
        filled = [index for index, chain in enumerate(chains) if len(chain)]
        spare = next(index for index, chain in enumerate(chains) if not len(chain))
        for changed in {a, b} & set(filled):
            for other in {*filled, spare} - {changed}:
                weigh(changed, other)
    return [chain for chain in chains if len(chain)]


def pair_gains(evidence: Floats, score: Callable[[Floats], Floats]) -> Floats:
    """(n, n): how much better each two tracklets score together than apart."""
    alone = score(evidence)
    return score(evidence[:, None] + evidence) - alone[:, None] - alone


def _assigned_chains(successions: Floats) -> list[Ints]:
    gains = np.maximum(successions - SURE_GAIN, 0)
    chain_ending_at: dict[int, list[int]] = {}
    for before, tracklet in enumerate(linear_sum_assignment(gains, maximize=True)[1]):
        chain_ending_at.setdefault(before, [before])
        if gains[before, tracklet] > 0:
            chain_ending_at[tracklet] = [*chain_ending_at.pop(before), tracklet]
    return [np.array(chain) for chain in chain_ending_at.values()]


def _best_exchange(
    first: Ints, second: Ints, links: Floats, evidence: Floats, score: Callable[[Floats], Floats]
) -> tuple[float, tuple[Ints, Ints]]:
    tracklets = np.concatenate([first, second])
    order = tracklets.argsort()
    tracklets = tracklets[order]
    in_first = _stretches(len(tracklets)) ^ (order < len(first))
    members = np.vstack([in_first, ~in_first])
    before = np.maximum.accumulate(np.where(members, np.arange(len(tracklets)), -1), axis=1)[:, :-1]
    totals = (
        (links[tracklets[before], tracklets[1:]] * (members[:, 1:] & (before >= 0)))
        .sum(axis=1)
        .reshape(2, -1)
        .sum(axis=0)
    )
    feasible = np.flatnonzero(totals > IMPOSSIBLE / 2)
    kept = in_first[feasible]
    totals = totals[feasible] + score(np.stack([kept, ~kept]) @ evidence[tracklets]).sum(axis=0)
    best = kept[totals.argmax()]
    return float(totals.max() - totals[0]), (tracklets[best], tracklets[~best])
