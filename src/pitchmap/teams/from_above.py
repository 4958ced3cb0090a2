"""Teams as a drone sees them. TeamID knows nothing of heads and shoulders, so the shirt's colour takes its place."""

from dataclasses import replace

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, group_rows, unit
from pitchmap.features.colours import opponent_colours
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.athletes import Athletes
from pitchmap.teams.samples import MOST_SAMPLES

SHARES = np.linspace(0.4, 0.6, 5)  # of the outfield players that one team may have
DIRECTIONS = unit(np.mgrid[-3:4, -3:4, 0:4].reshape(3, -1).T[1:] + 1e-3)
NOISE = 0.05  # of a colour, over a second
USUALLY_LAST = 0.6  # of a track's time, behind everyone: a goalkeeper, in whatever they wear


def with_kits_from_above(athletes: Athletes, track: Ints, last_line: Bools, pitch: Pitch) -> Athletes:
    """With a TeamID embedding that has a dimension for each team and for each end's goalkeeper.

    One team may wear anything, so there are no clusters to find. But the teams are about as large as each other.
    """
    colour, keeps_goal = opponent_colours(athletes.shirt), np.zeros(len(athletes), bool)
    for rows in group_rows(track).values():
        keeps_goal[rows] = last_line[rows].mean() > USUALLY_LAST
    outfield = np.flatnonzero(~keeps_goal & pitch.contains(athletes.xy))
    seconds = group_rows(athletes.time[outfield].astype(int) * (track.max(initial=0) + 1) + track[outfield])
    few = [*seconds.values()][:: len(seconds) // MOST_SAMPLES + 1]
    if len(few) < 2:
        return athletes
    direction, middle = _clearest_halves(np.array([colour[outfield[rows]].mean(axis=0) for rows in few]))
    is_first = colour @ direction < middle
    team = np.zeros_like(athletes.team)
    team[:, 0], team[:, 1] = is_first & ~keeps_goal, ~is_first & ~keeps_goal
    team[:, 2], team[:, 3] = (keeps_goal & (end * athletes.xy[:, 0] >= 0) for end in (-1, 1))
    return replace(athletes, team=team)


def _clearest_halves(colour: Floats) -> tuple[Floats, float]:
    """The direction along which they fall most clearly into two (Otsu, 1979), and where they part."""
    along = np.sort(colour @ DIRECTIONS.T, axis=0)
    cuts = np.clip(np.rint(SHARES * len(colour)).astype(int), 1, len(colour) - 1)
    between = [(along[cut:].mean(axis=0) - along[:cut].mean(axis=0)) ** 2 * cut * (len(colour) - cut) for cut in cuts]
    share = np.array(between) / (along.var(axis=0) + NOISE**2)
    cut, best = np.unravel_index(share.argmax(), share.shape)
    return DIRECTIONS[best], float(along[cuts[cut] - 1 : cuts[cut] + 1, best].mean())
