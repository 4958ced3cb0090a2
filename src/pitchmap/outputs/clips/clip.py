"""A stretch of the match to show, and what is drawn on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pitchmap.core.errors import PitchmapError
from pitchmap.state.identities import TEAM_NAMES, TeamName


@dataclass(frozen=True)
class Drawing:
    """A spotlight on each athlete; lines from each to the next, with their lengths; or a team's shape.

    A track id stands for its player, under whichever id they are seen.
    """

    kind: Literal["spotlight", "lines", "shape"]
    track_ids: Sequence[int] = ()
    team: TeamName | None = None

    def __post_init__(self) -> None:
        if self.kind not in ("spotlight", "lines", "shape"):
            raise PitchmapError(f"a drawing is a spotlight, lines or a shape, not {self.kind!r}")
        if self.kind == "spotlight" and not self.track_ids:
            raise PitchmapError("a spotlight needs a player")
        if self.kind == "lines" and len(self.track_ids) < 2:
            raise PitchmapError("lines need two players or more")
        if self.kind == "shape" and self.team not in TEAM_NAMES:
            raise PitchmapError("a shape needs its team, A or B")


@dataclass(frozen=True)
class Clip:
    start: float  # seconds, as in the result
    end: float
    title: str = ""
    drawings: Sequence[Drawing] = ()

    def __post_init__(self) -> None:
        if not -math.inf < self.start < self.end < math.inf:
            raise PitchmapError("a clip's end must come after its start")
