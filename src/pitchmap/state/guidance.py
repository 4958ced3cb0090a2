"""What a user tells a run through files."""

from pydantic import NonNegativeInt

from pitchmap.state.identities import KitColours, Lineup
from pitchmap.state.records import Record


class Marks(Record):
    """Pitch points and their pixels, in `frame` unless `frames` names another for one."""

    frame: NonNegativeInt
    points: dict[str, tuple[float, float]]
    frames: dict[str, NonNegativeInt] = {}

    def frame_of(self, name: str) -> int:
        return self.frames.get(name, self.frame)

    @property
    def in_one_frame(self) -> bool:
        return all(self.frame_of(name) == self.frame for name in self.points)


class Guidance(Record):
    """What the user told a run, beyond its settings."""

    marks: Marks | None = None
    roster: list[Lineup] = []
    team_a: str | None = None
    kits: KitColours | None = None  # when a correction named team A
