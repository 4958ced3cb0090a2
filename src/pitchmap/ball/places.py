"""Where on its ray a sighting may be when a roll or a flight begins or ends there."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pitchmap.ball.candidates import BALL_RADIUS_M, BallCandidates
from pitchmap.ball.reach import NOBODY, Reach
from pitchmap.core.arrays import Bools, Floats, Ints, Rows
from pitchmap.geometry.pitch import Pitch

LOWEST_HIGH_TOUCH_M, TOUCH_REACH_M, HANDS_REACH_M = 0.45, 2.0, 0.65
BEYOND_THE_LINES_M = 6.0
LOST_S = 0.3  # after so long unseen, it may come back at any height
ANY_HEIGHTS = 0.6, 1.1, 1.7, 2.5, 3.5, 5.0, 7.0, 9.5, 13.0
OFF_THE_GROUND_COST, MID_AIR_COST = 0.5, 1.5
HEADER_M, LEAP_COST_PER_M = 2.3, 1.0


@dataclass(frozen=True, eq=False)
class Places(Rows):
    """In order of sighting, with at least one for each."""

    sighting: Ints
    point: Floats  # (n, 3)
    on_ground: Bools
    track: Ints  # of the nearest player
    player_xy: Floats
    reach_m: Floats
    in_hands: Bools  # or could be
    cost: Floats

    @classmethod
    def of(cls, seen: BallCandidates, reach: Reach, second: Reach, pitch: Pitch) -> Places:
        """A ray may pass one player's head and then another's feet, so the `second` nearest may have the ball too."""
        count = len(seen)

        def at(
            distance: Floats, allowed: Bools, cost: Floats | float, margin_m: float = BEYOND_THE_LINES_M, **known: Any
        ) -> Places:
            columns: dict[str, Any] = {
                "on_ground": False,
                "track": NOBODY,
                "reach_m": np.inf,
                "in_hands": False,
                "cost": cost,
            } | known
            xy, point = columns.pop("player_xy", np.zeros((count, 2))), seen.points(np.minimum(distance, 1e4))
            every = {name: np.broadcast_to(column, count) for name, column in columns.items()}
            return cls(np.arange(count), point, player_xy=xy, **every)[allowed & pitch.contains(point[:, :2], margin_m)]

        ground = at(
            seen.distance_at(BALL_RADIUS_M),
            np.ones(count, bool),
            0.0,
            on_ground=True,
            track=reach.ground_track,
            player_xy=reach.ground_xy,
            reach_m=reach.ground_metres,
        )
        high = [
            at(
                one.distance,
                (one.height > LOWEST_HIGH_TOUCH_M) & (one.metres < TOUCH_REACH_M),
                OFF_THE_GROUND_COST + LEAP_COST_PER_M * np.maximum(one.height - HEADER_M, 0),
                track=one.track,
                player_xy=one.xy,
                reach_m=one.metres,
                in_hands=one.may_handle & (one.metres < HANDS_REACH_M),
            )
            for one in (reach, second)
        ]
        gap = np.diff(seen.time, prepend=-np.inf, append=np.inf)
        at_an_end = np.maximum(gap[:-1], gap[1:]) > LOST_S
        parts = [ground, *high, *(at(seen.distance_at(height), at_an_end, MID_AIR_COST) for height in ANY_HEIGHTS)]
        # A ray over the far stand meets none of those; the ball is then somewhere above the pitch.
        has_none = ~np.isin(np.arange(count), np.concatenate([part.sighting for part in parts]))
        places = cls.concatenate(
            [*parts, at(np.linalg.norm(seen.origin, axis=1), has_none, MID_AIR_COST, margin_m=np.inf)]
        )
        return places[np.argsort(places.sighting, kind="stable")]
