"""The pitches that football is played on, as their associations advise them. Real ones vary."""

from dataclasses import replace
from functools import lru_cache

from pitchmap.core.settings import Markings, Settings
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch


def pitch_from(markings: Markings, layout: str = "own") -> Pitch:
    return Pitch(
        length=markings.length,
        width=markings.width,
        circle_radius=markings.circle_radius,
        penalty_depth=markings.penalty_area[0],
        penalty_half_width=markings.penalty_area[1] / 2,
        goal_area_depth=markings.goal_area[0],
        goal_area_half_width=markings.goal_area[1] / 2,
        spot_depth=markings.penalty_spot,
        goal_half_width=markings.goal[0] / 2,
        goal_height=markings.goal[1],
        players_a_side=markings.players_a_side,
        arc_radius=markings.arc_radius,
        round_area=markings.round_area,
        layout=layout,
    )


_SMALL = replace(STANDARD_PITCH, goal_area_depth=0, goal_area_half_width=0, arc_radius=0)
_MINI = replace(_SMALL, goal_half_width=1.83, goal_height=1.83)
_NINE = replace(_SMALL, layout="9v9", players_a_side=9, goal_half_width=2.44, goal_height=2.13)
_SEVEN = replace(_MINI, layout="7v7", players_a_side=7, length=55.0, width=36.6)
_FIVE = replace(_MINI, layout="5v5", players_a_side=5, length=36.6, width=27.4, circle_radius=2.74, spot_depth=6.4)
_FUTSAL = replace(
    _SMALL, layout="futsal", players_a_side=5, length=40.0, width=20.0, goal_half_width=1.5, goal_height=2
)

# Of each layout the usual one comes first. For 9v9 and 7v7 that is England's, and the other is that of the USA.
LAYOUTS = (
    STANDARD_PITCH,
    replace(
        _NINE, length=73.0, width=45.7, circle_radius=6.4, penalty_depth=11.9, penalty_half_width=14.6, spot_depth=8.2
    ),
    replace(
        _NINE,
        length=68.6,
        width=45.7,
        circle_radius=7.3,
        penalty_depth=12.8,
        penalty_half_width=16.45,
        goal_area_depth=4.6,
        goal_area_half_width=7.3,
        spot_depth=9.1,
        arc_radius=7.3,
    ),
    replace(_SEVEN, circle_radius=5.5, penalty_depth=9.1, penalty_half_width=8.2, spot_depth=7.3),
    replace(_SEVEN, circle_radius=7.3, penalty_depth=11.0, penalty_half_width=11.0, spot_depth=9.1),
    replace(_FIVE, penalty_depth=8.2, penalty_half_width=7.3),
    replace(_FIVE, penalty_depth=7.3, penalty_half_width=7.3, round_area=True),
    replace(_FUTSAL, circle_radius=3.0, penalty_depth=6.0, penalty_half_width=7.58, spot_depth=6.0, round_area=True),
)


def possible_pitches(settings: Settings) -> tuple[Pitch, ...]:
    """The likeliest first. A size with no layout is that of a full pitch."""
    layout = settings.layout or (None if settings.measures_pitch else STANDARD_PITCH.layout)
    return _possible(layout, settings.pitch_length, settings.pitch_width, settings.markings)


@lru_cache(16)  # a pitch works its markings out once
def _possible(layout: str | None, length: float | None, width: float | None, own: Markings | None) -> tuple[Pitch, ...]:
    if own:
        return (pitch_from(own),)
    named = (pitch for pitch in LAYOUTS if layout in (None, pitch.layout))
    return tuple(replace(pitch, length=length or pitch.length, width=width or pitch.width) for pitch in named)


def pitch_of(settings: Settings) -> Pitch:
    """As given, or the standard one."""
    return possible_pitches(settings)[0]
