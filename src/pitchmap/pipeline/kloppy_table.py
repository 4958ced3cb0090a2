"""kloppy's TrackingDataset as a table of tracking data."""

from dataclasses import replace
from math import nan
from typing import Any

import pyarrow as pa

from pitchmap.core.errors import PitchmapError, require_extra
from pitchmap.geometry.pitch import Pitch

COLUMNS = "period", "time", "role", "team", "team_name", "number", "track_id", "name", "x", "y", "z"


def kloppy_table(dataset: Any, assumed: Pitch) -> tuple[pa.Table, Pitch]:
    """The ball is left out while the provider says that it is dead, which is how a stoppage shows in a table."""
    require_extra("analysis", "kloppy")
    from kloppy import domain

    from pitchmap.result.kloppy_dataset import metres_from_the_centre

    if not isinstance(dataset, domain.TrackingDataset) or not dataset.frames:
        raise PitchmapError("from_kloppy needs a TrackingDataset with frames")
    given, home = dataset.metadata.pitch_dimensions, dataset.metadata.teams[0]
    pitch = replace(assumed, length=given.pitch_length or assumed.length, width=given.pitch_width or assumed.width)
    ours = metres_from_the_centre(pitch, domain.VerticalOrientation.TOP_TO_BOTTOM)
    if dataset.metadata.orientation in (domain.Orientation.BALL_OWNING_TEAM, domain.Orientation.ACTION_EXECUTING_TEAM):
        dataset = dataset.transform(to_orientation=domain.Orientation.HOME_AWAY)
    rows: list[tuple[Any, ...]] = []
    people: dict[Any, tuple[Any, ...]] = {}
    for frame in dataset.transform(to_coordinate_system=ours).frames:
        when = frame.period.id, frame.timestamp.total_seconds()
        if (ball := frame.ball_coordinates) and frame.ball_state != domain.BallState.DEAD:
            rows.append((*when, "ball", None, None, None, None, None, ball.x, ball.y, getattr(ball, "z", nan)))
        for player, data in frame.players_data.items():
            if player.team and data.coordinates:
                if player not in people:
                    role = "goalkeeper" if player.starting_position == domain.PositionType.Goalkeeper else "player"
                    number = int(player.jersey_no) if 0 < int(player.jersey_no or 0) < 100 else None
                    people[player] = (
                        role,
                        "AB"[player.team != home],
                        player.team.name,
                        number,
                        len(people) + 1,
                        player.name,
                    )
                rows.append((*when, *people[player], data.coordinates.x, data.coordinates.y, nan))
    return pa.table([[row[index] for row in rows] for index in range(len(COLUMNS))], COLUMNS), pitch
