"""The colour and label of each identity."""

from dataclasses import dataclass

import numpy as np

from pitchmap.result.match import Match
from pitchmap.state.identities import RGB, IdentityRecord, TeamName
from pitchmap.video.colour import LUMA

WHITE, BLACK = (255, 255, 255), (15, 15, 15)
LEAST_TEAM_CONTRAST = 90
DARK, GRASS_TINT = 100, 32  # levels


@dataclass(frozen=True)
class Style:
    colour: RGB
    label: str

    @property
    def ink(self) -> RGB:
        return BLACK if brightness(self.colour) > 140 else WHITE


def brightness(colour: RGB) -> float:
    return float(np.dot(colour, LUMA))


def vivid(colour: RGB) -> RGB:
    """Video dulls a shirt and tints it with grass; this is nearer to the colour on the peg."""
    grey, strength = np.mean(colour), np.ptp(colour) / max(*colour, 40)
    if strength < 0.25 or _is_black_on_grass(colour):
        bright = np.full(3, np.clip(1.9 * grey - 90, 20, 250))
    else:
        bright = (grey + 1.4 * (np.array(colour) - grey)) * 1.15
    red, green, blue = np.clip(bright, 0, 255).astype(int).tolist()
    return red, green, blue


def _is_black_on_grass(colour: RGB) -> bool:
    """So little light comes from black cloth that the grass's tint is most of its colour: a dull olive."""
    red, green, blue = colour
    return max(colour) < DARK and blue <= min(red, green) and abs(red - green) < 16 and green - blue < GRASS_TINT


def hex_colour(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"


def team_styles(match: Match) -> dict[TeamName, Style]:
    colours = {team.name: vivid(team.colour) for team in match.teams}
    if len(colours) == 2 and np.linalg.norm(np.subtract(colours["A"], colours["B"])) < LEAST_TEAM_CONTRAST:
        # Kits that differ in their shorts or stripes, and not in their average shirt.
        colours["B"] = BLACK if brightness(colours["A"]) > 140 else WHITE
    return {team.name: Style(colours[team.name], team.label) for team in match.teams}


def styles(match: Match) -> dict[int, Style]:
    colours = {name: style.colour for name, style in team_styles(match).items()}

    def style(identity: IdentityRecord) -> Style:
        if identity.role == "player" and identity.team:
            return Style(colours.get(identity.team, identity.colour), str(identity.number or f"#{identity.track_id}"))
        return Style(vivid(identity.colour), {"goalkeeper": "GK", "referee": "REF"}.get(identity.role, ""))

    return {identity.track_id: style(identity) for identity in match.identities}
