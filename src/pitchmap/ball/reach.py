"""Who could be playing each candidate. A ray passes an athlete at some height, which is the ball's if they touch it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from pitchmap.ball.candidates import BALL_RADIUS_M, BallCandidates
from pitchmap.core.arrays import Bools, Floats, Ints, Rows, unit
from pitchmap.geometry.boxes import centres, extents
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import has_throw_ins
from pitchmap.state.positions import Positions

NOBODY = -1
HIGHEST_TOUCH_M = 3.1  # a header at full stretch, and the fall since the last sighting
DEPTH_WEIGHT = 0.6  # a metre along the line of sight says less than one across it
HIGH_TOUCH_COST = 0.15  # metres of reach for a metre of height: feet play the ball most
THROWERS_STRIP_M, THROWERS_HANDS_M = 1.0, 1.2


@dataclass(frozen=True, eq=False)
class Reach(Rows):
    """A row per candidate, about the athlete who is nearest to its ray."""

    track: Ints
    xy: Floats
    metres: Floats  # from them to the ray, level with the ground
    distance: Floats  # along the ray
    height: Floats
    may_handle: Bools
    ground_track: Ints  # and about the one nearest to where the ray meets the ground
    ground_xy: Floats
    ground_metres: Floats
    before_a_body: Bools  # so that it cannot be on the ground behind
    at_a_head: Bools

    @classmethod
    def of(
        cls, balls: BallCandidates, players: Positions, goalkeepers: Collection[int], pitch: Pitch, rank: int = 0
    ) -> Reach:
        """`players` are in order of frame. With a `rank` of 1, it is about the second nearest."""
        firsts, ends = (np.searchsorted(players.frame, balls.frame, side) for side in ("left", "right"))
        rows = firsts[:, None] + np.arange((ends - firsts).max(initial=rank + 1))
        rows = np.where(rows < ends[:, None], rows, -1)  # the last row is someone far away
        xy, box = np.vstack([players.xy, np.full(2, 1e3)])[rows], np.vstack([players.box, np.zeros(4)])[rows]
        track = np.append(players.track_id, NOBODY)[rows]
        origin, ray = balls.origin[:, None], balls.ray[:, None]
        to_ground = np.minimum(balls.distance_at(BALL_RADIUS_M), 1e3)[:, None]

        def metres_from(distance: Floats) -> Floats:
            offset = origin[..., :2] + ray[..., :2] * distance[..., None] - xy
            depth = (offset * unit(ray[..., :2])).sum(axis=2)
            return np.sqrt(np.maximum((offset**2).sum(axis=2) - (1 - DEPTH_WEIGHT**2) * depth**2, 0))

        abreast = ((xy - origin[..., :2]) * ray[..., :2]).sum(axis=2) / ((ray[..., :2] ** 2).sum(axis=2) + 1e-9)
        too_high_until = np.nan_to_num(balls.distance_at(HIGHEST_TOUCH_M), posinf=0)[:, None]
        is_above = (balls.ray[:, 2:] <= 0) & (balls.origin[:, 2:] < -HIGHEST_TOUCH_M)
        distance = np.clip(abreast, too_high_until, to_ground)
        height = -(origin[..., 2] + ray[..., 2] * distance)
        metres = metres_from(distance) + np.maximum(height - HIGHEST_TOUCH_M, 0) + 1e3 * is_above
        ground_metres, each = metres_from(to_ground), np.arange(len(balls))
        nearest, on_ground = (
            (each, (metres + HIGH_TOUCH_COST * height).argsort(axis=1)[:, rank]),
            (each, ground_metres.argmin(axis=1)),
        )
        keeps_goal = np.isin(track[nearest], [*goalkeepers]) & pitch.in_penalty_area(xy[nearest])
        throws_in = (np.abs(xy[nearest][:, 1]) > pitch.width / 2 - THROWERS_STRIP_M) & (
            height[nearest] > THROWERS_HANDS_M
        )
        throws_in &= has_throw_ins(pitch)
        in_box = (centres(balls.box)[:, None] - box[..., :2]) / np.maximum(extents(box), 1e-9)
        before_a_body = np.any(np.all((in_box > (0.3, 0.2)) & (in_box < (0.7, 0.55)), axis=2), axis=1)
        at_a_head = np.any(np.all((in_box > (0.15, -0.02)) & (in_box < (0.85, 0.16)), axis=2), axis=1)
        return cls(
            track[nearest],
            xy[nearest],
            metres[nearest],
            distance[nearest],
            height[nearest],
            keeps_goal | throws_in,
            track[on_ground],
            xy[on_ground],
            ground_metres[on_ground],
            before_a_body,
            at_a_head,
        )
