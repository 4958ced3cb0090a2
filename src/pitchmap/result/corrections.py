"""corrections.json. An athlete is named by a time and a box, because track ids change when tracking is redone."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.state.events import EventType
from pitchmap.state.guidance import Guidance, Marks
from pitchmap.state.identities import LONGEST_NAME, KitColours, TeamName
from pitchmap.state.records import Record

Name = Annotated[str, Field(max_length=LONGEST_NAME)]


class Anchor(Record):
    time: float
    box: tuple[float, float, float, float] | None = None
    track_id: int | None = None  # in place of the box, in tracking data: it has none, and is never tracked again


class SetNumber(Record):
    action: Literal["number"] = "number"
    who: Anchor
    value: Annotated[int, Field(ge=1, le=99)] | None


class SetTeam(Record):
    action: Literal["team"] = "team"
    who: Anchor
    value: TeamName
    kits: KitColours | None = None  # that the letters stood for, since a redo may letter the teams anew


class SetRole(Record):
    action: Literal["role"] = "role"
    who: Anchor
    value: Literal["player", "goalkeeper", "referee"]


class SetName(Record):
    action: Literal["name"] = "name"
    who: Anchor
    value: Name | None


class Merge(Record):
    action: Literal["merge"] = "merge"
    who: Anchor
    value: Anchor  # who becomes part of them


class Split(Record):
    action: Literal["split"] = "split"
    who: Anchor  # from this sighting on, it is someone else


class Swap(Record):
    action: Literal["swap"] = "swap"
    who: Anchor  # within the span
    value: Anchor  # who they really are there, and who is then them
    span: tuple[float, float]


class Delete(Record):
    action: Literal["delete"] = "delete"
    who: Anchor


class SwapSides(Record):
    action: Literal["swap sides"] = "swap sides"


class TieRoster(Record):
    action: Literal["team a"] = "team a"
    value: Name
    kits: KitColours | None = None


class MarkLandmarks(Record):
    action: Literal["landmarks"] = "landmarks"
    value: Marks


class GiveBall(Record):
    action: Literal["ball"] = "ball"
    who: Anchor  # who has it at their feet from this time on
    value: float  # until this one


class RemoveBall(Record):
    action: Literal["no ball"] = "no ball"
    value: tuple[float, float]  # from and until


class AddEvent(Record):
    action: Literal["event"] = "event"
    who: Anchor  # and when
    value: EventType


class RemoveEvent(Record):
    action: Literal["no event"] = "no event"
    value: float  # the time that it is nearest to
    type: EventType | None = None  # of the event that was there


class Checked(Record):
    action: Literal["checked"] = "checked"
    value: Name  # the key of a question of the review, which needs no more asking


AboutSomeone = SetNumber | SetTeam | SetRole | SetName | Merge | Split | Swap | Delete | GiveBall | AddEvent
Correction = Annotated[
    AboutSomeone | SwapSides | TieRoster | MarkLandmarks | RemoveBall | RemoveEvent | Checked,
    Field(discriminator="action"),
]
CORRECTIONS = TypeAdapter(list[Correction])


def parse_corrections(content: bytes, name: object) -> list[Correction]:
    try:
        return CORRECTIONS.validate_json(content)
    except ValidationError as error:
        raise PitchmapError(f"{name} is damaged: {error.errors()[0]['msg']}") from error


def corrections_json(corrections: Sequence[Correction]) -> bytes:
    return CORRECTIONS.dump_json([*corrections], indent=1)


def described(correction: Correction) -> str:
    """With its value and its time, so that it can be made again."""
    value = correction.value if isinstance(correction, SetNumber | SetTeam | SetRole | SetName | AddEvent) else None
    at = f" at {minutes(correction.who.time)}" if isinstance(correction, AboutSomeone) else ""
    return f"the {correction.action} correction{'' if value is None else f' ({value})'}{at}"


def with_kits(corrections: Sequence[Correction], kits: KitColours | None) -> list[Correction]:
    """Those from before format 3 give a team's letter alone, which means the kit that has it in their result."""
    return [
        one.model_copy(update={"kits": kits}) if isinstance(one, SetTeam | TieRoster) and not one.kits else one
        for one in corrections
    ]


def guidance_after(given: Guidance, corrections: Sequence[Correction]) -> Guidance:
    """These two corrections change how the evidence is read, so they need post-processing to be redone."""
    for correction in corrections:
        if isinstance(correction, TieRoster):
            given = given.model_copy(update={"team_a": correction.value, "kits": correction.kits})
        elif isinstance(correction, MarkLandmarks):
            given = given.model_copy(update={"marks": correction.value})
    return given
