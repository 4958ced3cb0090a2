"""corrections.json. An athlete is named by a time and a box, because track ids change when tracking is redone."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from pitchmap.errors import PitchmapError
from pitchmap.files import whole_file
from pitchmap.result.match import LONGEST_NAME, Guidance, Marks, Record, TeamName

CORRECTIONS_FILE = "corrections.json"
Name = Annotated[str, Field(max_length=LONGEST_NAME)]


class Anchor(Record):
    time: float
    box: tuple[float, float, float, float]


class SetNumber(Record):
    action: Literal["number"] = "number"
    who: Anchor
    value: Annotated[int, Field(ge=1, le=99)] | None


class SetTeam(Record):
    action: Literal["team"] = "team"
    who: Anchor
    value: TeamName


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


class Delete(Record):
    action: Literal["delete"] = "delete"
    who: Anchor


class SwapSides(Record):
    action: Literal["swap sides"] = "swap sides"


class TieRoster(Record):
    action: Literal["team a"] = "team a"
    value: Name


class MarkLandmarks(Record):
    action: Literal["landmarks"] = "landmarks"
    value: Marks


AboutSomeone = SetNumber | SetTeam | SetRole | SetName | Merge | Split | Delete
Correction = Annotated[AboutSomeone | SwapSides | TieRoster | MarkLandmarks, Field(discriminator="action")]
CORRECTIONS = TypeAdapter(list[Correction])


def read_corrections(folder: Path) -> list[Correction]:
    path = folder / CORRECTIONS_FILE
    try:
        return CORRECTIONS.validate_json(path.read_bytes()) if path.exists() else []
    except ValidationError as error:
        raise PitchmapError(f"{path} is damaged: {error.errors()[0]['msg']}") from error


def write_corrections(folder: Path, corrections: Sequence[Correction]) -> None:
    with whole_file(folder / CORRECTIONS_FILE) as file:
        file.write(CORRECTIONS.dump_json([*corrections], indent=1))


def guidance_after(given: Guidance, corrections: Sequence[Correction]) -> Guidance:
    """These two corrections change how the evidence is read, so they need post-processing to be redone."""
    for correction in corrections:
        if isinstance(correction, TieRoster | MarkLandmarks):
            name = "team_a" if isinstance(correction, TieRoster) else "marks"
            given = given.model_copy(update={name: correction.value})
    return given
