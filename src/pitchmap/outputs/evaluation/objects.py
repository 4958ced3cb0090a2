"""Labels and predictions, from any source, in one form."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pitchmap.core.arrays import UNSET, Floats, Ints, Rows
from pitchmap.core.errors import PitchmapError
from pitchmap.detector.mot import read_mot
from pitchmap.result.result import Result
from pitchmap.state.positions import Basis
from pitchmap.video.soccernet import NO_SEQUENCE

ROLES = "player", "goalkeeper", "referee", "other", "ball"
PLAYER, GOALKEEPER, BALL_ROLE = map(ROLES.index, ("player", "goalkeeper", "ball"))
SIDE_NAMES = None, "left", "right", "nan"
NO_JERSEY = -1
MOST_FRAMES = 10**7


@dataclass(frozen=True, eq=False)
class Objects(Rows):
    frame: Ints
    track: Ints
    box: Floats  # (n, 4); NaN where it is not given
    xy: Floats = UNSET  # (n, 2); likewise
    role: Ints = UNSET  # into ROLES
    side: Ints = UNSET  # into SIDE_NAMES
    jersey: Ints = UNSET

    def __post_init__(self) -> None:
        self._fill_unset(xy=np.full(2, np.nan), role=PLAYER, side=0, jersey=NO_JERSEY)
        super().__post_init__()

    def attributes(self, roles_and_teams: bool, numbers: bool) -> Ints:
        """Equal where GS-HOTA lets two objects match. A goalkeeper's number and a referee's team do not count."""
        side = self.side * (self.role <= GOALKEEPER)
        jersey = np.where(self.role == PLAYER, self.jersey, NO_JERSEY).astype(np.int64)
        return (self.role + len(ROLES) * (side + len(SIDE_NAMES) * jersey * numbers)) * roles_and_teams


@dataclass(frozen=True, eq=False)
class Annotations:
    """Of one sequence."""

    name: str  # for messages
    objects: Objects
    frames: Ints  # those that are labelled, or that the predictions span
    on_pitch: bool = True  # MOTChallenge text has boxes alone
    prefix: str = NO_SEQUENCE
    picture_height: int = 1080


def of_result(result: Result) -> Annotations:
    """As it would be exported."""
    positions, table = result.positions, result.table()
    role, side = (
        pc.index_in(table[name], pa.array(words)).to_numpy() for name, words in (("role", ROLES), ("side", SIDE_NAMES))
    )
    jersey = table["number"].fill_null(NO_JERSEY).to_numpy()
    objects = Objects(positions.frame, positions.track_id, positions.box, positions.xy, role, side, jersey)
    frames = np.flatnonzero(result.cameras.time >= result.match.settings.start - 1e-3)
    return Annotations(
        "the result", objects[positions.basis != Basis.ESTIMATED], frames, prefix=result.source.image_id_prefix
    )


def of_mot(content: bytes, name: str, ball_tracks: Collection[int] = ()) -> Annotations:
    boxes = read_mot(content, name)
    boxes = boxes[boxes.confidence != 0]
    objects = Objects(
        boxes.frame, boxes.track, boxes.box, role=np.where(np.isin(boxes.track, [*ball_tracks]), BALL_ROLE, PLAYER)
    )
    return Annotations(name, objects, span_of(boxes.frame), on_pitch=False)


def span_of(frames: Ints) -> Ints:
    if frames.max(initial=0) > MOST_FRAMES:
        raise PitchmapError(f"a sequence may have {MOST_FRAMES:,} frames, not {frames.max():,}")
    return np.arange(frames.min(), frames.max() + 1) if len(frames) else frames
