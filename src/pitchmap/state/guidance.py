"""What a user tells a run through files."""

from pydantic import NonNegativeInt

from pitchmap.state.identities import KitColours, Lineup
from pitchmap.state.records import Record


class Marks(Record):
    """Pitch points and their pixels, in one frame."""

    frame: NonNegativeInt
    points: dict[str, tuple[float, float]]


class Guidance(Record):
    """What the user told a run, beyond its settings."""

    marks: Marks | None = None
    roster: list[Lineup] = []
    team_a: str | None = None
    kits: KitColours | None = None  # when a correction named team A
