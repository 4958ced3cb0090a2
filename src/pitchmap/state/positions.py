"""Where each athlete and the ball are, frame by frame."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from pitchmap.core.arrays import UNSET, Bools, Floats, Ints, Rows
from pitchmap.geometry.boxes import extents, feet

BALL_TRACK = 0
BALL_M = 0.22  # across
BALL_PER_ATHLETE = 0.17  # the side of a ball's box, as a share of an athlete's height
IN_AIR_M = 0.3
AT_FEET_M = 1.0  # within which a player keeps the ball


class Basis(IntEnum):
    """How a position is known."""

    DETECTED = 0  # in this frame, or in the analysed frames on both sides of it
    FILLED = 1  # across a gap in which it was hidden or missed
    ESTIMATED = 2  # off screen


class BallState(IntEnum):
    UNKNOWN = 0  # as for every athlete's row
    ROLLING = 1
    FLYING = 2
    AT_FEET = 3
    IN_HANDS = 4
    HIDDEN = 5
    OUT_OF_PICTURE = 6
    DEAD = 7


@dataclass(frozen=True, eq=False)
class Positions(Rows):
    """A row per identity and frame."""

    frame: Ints  # from 0
    track_id: Ints
    xy: Floats  # (n, 2) metres; NaN for a ball in the air before format 3
    box: Floats  # (n, 4): left, top, right, bottom; NaN for a ball that is out of sight
    score: Floats  # the detector's; 0 where the athlete was hidden or missed
    interpolated: Bools  # no detection in this very frame
    facing: Floats  # degrees on the pitch, from +x toward +y; NaN where the picture does not tell
    basis: Ints = UNSET
    error_m: Floats = UNSET  # the radius that holds the truth nine times in ten; NaN if not known
    z: Floats = UNSET  # the ball's height above the ground; NaN for athletes, and where it is not known
    ball_state: Ints = UNSET
    touches_ball: Bools = UNSET  # for an athlete, in this frame

    def __post_init__(self) -> None:
        self._fill_unset(
            basis=np.int8(Basis.DETECTED),
            error_m=np.nan,
            z=np.nan,
            ball_state=np.int8(BallState.UNKNOWN),
            touches_ball=False,
        )
        super().__post_init__()

    def in_frame_order(self) -> Positions:
        """And then of track. This spoils it."""
        return self.cut_down_to(np.lexsort((self.track_id, self.frame)))

    def compact(self) -> Positions:
        """In three fifths of the memory, for a match's two million rows. Single precision holds all that is stored."""
        whole = {name: getattr(self, name).astype(np.int32) for name in ("frame", "track_id")}
        real = {name: getattr(self, name).astype(np.float32) for name in ("box", "score", "facing", "error_m", "z")}
        return replace(self, **whole, **real)

    @classmethod
    def none(cls) -> Positions:
        whole, real = np.zeros(0, int), np.zeros(0)
        return cls(whole, whole, np.zeros((0, 2)), np.zeros((0, 4)), real, np.zeros(0, bool), real)


def at_feet(athlete: Positions) -> Positions:
    """The ball, in each of these rows' frames, if it is known only to be with that athlete."""
    count = len(athlete)
    centre, radius = feet(athlete.box), BALL_PER_ATHLETE / 2 * extents(athlete.box)[:, 1:]
    return Positions(
        athlete.frame,
        np.full(count, BALL_TRACK, athlete.track_id.dtype),
        athlete.xy,
        np.hstack([centre - radius * (1, 2), centre + radius * (1, 0)]),
        np.zeros(count),
        np.ones(count, bool),
        np.full(count, np.nan),
        np.full(count, Basis.FILLED, np.int8),
        np.hypot(np.nan_to_num(athlete.error_m), AT_FEET_M),
        np.zeros(count),
        np.full(count, BallState.AT_FEET, np.int8),
    )
