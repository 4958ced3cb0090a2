"""The likeliest sequence of labels (Viterbi, 1967)."""

import numpy as np

from pitchmap.core.arrays import Floats, Ints


def likeliest_labels(log_likelihood: Floats, switch_cost: Floats | float) -> Ints:
    """Viterbi's path through (steps, labels) scores, when each change of label has a cost, which may be per step."""
    best = np.zeros(log_likelihood.shape[1])
    came_from = np.zeros(log_likelihood.shape, int)
    labels = np.arange(len(best))
    for step, (scores, cost) in enumerate(
        zip(log_likelihood, np.broadcast_to(switch_cost, len(log_likelihood)), strict=True)
    ):
        leader = best.argmax()
        came_from[step] = np.where(best >= best[leader] - cost, labels, leader)
        best = np.maximum(best, best[leader] - cost) + scores
    path = np.full(len(log_likelihood), best.argmax())
    for step in range(len(path) - 1, 0, -1):
        path[step - 1] = came_from[step, path[step]]
    return path
