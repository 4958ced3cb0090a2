"""What the report's maps show, in units that make every pitch equally long, so that a player's mark has one size."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from pitchmap.analysis.measures import PlayerMeasures
from pitchmap.analysis.territory import FlowStep
from pitchmap.core.arrays import Floats
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.play import Player
from pitchmap.result.played_events import PlayedEvent

MAP_LENGTH, MARK_SPACING, SPREADING_STEPS = 105.0, 6.6, 40
MOST_TICKS = 7
LEAST_LINK_SHARE = 0.1  # of the strongest: more lines than that hide the pattern

Places = dict[Player, Floats]


@dataclass(frozen=True, eq=False)
class Network:
    places: Places  # where each passes and receives, on average
    links: list[tuple[Player, Player, int]]  # completed passes either way, the most first
    least: int  # passes that a link needs


def map_scale(pitch: Pitch) -> float:
    return MAP_LENGTH / pitch.length


def main_side(players: Sequence[PlayerMeasures], pitch: Pitch) -> list[PlayerMeasures]:
    """The goalkeeper and the outfield players who played longest."""
    ranked = sorted(players, key=lambda one: (-one.workloads["match"].played_s, -one.seen_s))
    goalkeepers, outfield = ([one for one in ranked if one.player.role == role] for role in ("goalkeeper", "player"))
    return [*goalkeepers[:1], *outfield[: pitch.players_a_side - 1]]


def attacking_right(one: PlayedEvent) -> Floats:
    """Its start and end, for its own team."""
    return np.array([one.xy, one.end_xy]) * (1 if one.event.team == one.left_team else -1)


def network(side: Sequence[PlayerMeasures], completed: Sequence[PlayedEvent], pitch: Pitch) -> Network:
    order = {one.player: index for index, one in enumerate(side)}
    touches: defaultdict[Player | None, list[Floats]] = defaultdict(list)
    pairs: Counter[tuple[Player, Player]] = Counter()
    for one in completed:
        for who, xy in zip((one.player, one.receiver), attacking_right(one), strict=True):
            touches[who] += [xy] * bool(np.isfinite(xy).all())
        if one.player in order and one.receiver in order:
            first, second = sorted((one.player, one.receiver), key=order.__getitem__)
            pairs[first, second] += 1
    least = max(round(LEAST_LINK_SHARE * max(pairs.values(), default=0)), 1)
    places = {one.player: np.mean(touches[one.player] or [one.average], axis=0) for one in side}
    links = [(*pair, count) for pair, count in pairs.most_common() if count >= least]
    return Network(dict(zip(places, spread([*places.values()], pitch), strict=True)), links, least)


def average_places(side: Sequence[PlayerMeasures], scope: str, pitch: Pitch) -> Places:
    places = {one.player: one.places[scope] for one in side if scope in one.places}
    return dict(zip(places, spread([*places.values()], pitch), strict=True))


def ticks(steps: Sequence[FlowStep]) -> list[int]:
    """The steps that have their time written under them, with room for each."""
    every = next(count for count in (1, 2, 5, 10, 15, len(steps)) if len(steps) / count <= MOST_TICKS)
    periods = [[*own] for _, own in groupby(range(len(steps)), lambda index: steps[index].period)]
    return [index for own in periods for index in own[: max(len(own) - every // 2, 1) : every]]


def spread(places: Sequence[Floats], pitch: Pitch) -> Floats:
    """On the map, and moved apart just enough that no mark covers another's number."""
    half = pitch.half_size * map_scale(pitch)
    turn = np.arange(len(places))
    xy = np.reshape(places, (-1, 2)) * map_scale(pitch) + 1e-3 * np.column_stack([np.cos(turn), np.sin(turn)])
    for _ in range(SPREADING_STEPS):
        apart = xy[:, None] - xy
        distance = np.linalg.norm(apart, axis=2, keepdims=True) + 1e-9
        xy = (xy + (apart / distance * np.maximum(MARK_SPACING - distance, 0)).sum(axis=1) / 3).clip(-half, half)
    return xy
