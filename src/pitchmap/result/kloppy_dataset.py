"""A result as kloppy's TrackingDataset."""

from datetime import timedelta

import numpy as np
from kloppy import domain

from pitchmap.result.play import Play, home_and_away


def kloppy_dataset(play: Play) -> domain.TrackingDataset:
    """In metres from the centre spot, with +y away from the camera."""
    match, grounds = play.match, home_and_away(play.match)
    labels = {team.name: team.label for team in match.teams}
    teams = [
        domain.Team(name, labels.get(name, name), ground) for name, ground in zip(grounds, domain.Ground, strict=False)
    ]
    players = {}
    for name, team in zip(grounds, teams, strict=True):
        starters = play.starters(name)
        for index, who in enumerate(play.players):
            if who.team == name:
                position = domain.PositionType.Goalkeeper if who.role == "goalkeeper" else domain.PositionType.Unknown
                players[index] = domain.Player(
                    who.id, team, who.number or 0, name=who.label, starting=who in starters, starting_position=position
                )
                team.players.append(players[index])
    periods = [
        domain.Period(n, timedelta(seconds=p.start), timedelta(seconds=p.end)) for n, p in enumerate(match.periods, 1)
    ]
    # kloppy's orientations have the teams change ends at every period. Where they did not, the picture is turned.
    lefts = [period.left_team for period in match.periods]
    signs = [1 if (left == lefts[0]) == (index % 2 == 0) else -1 for index, left in enumerate(lefts)]
    bounds, frames = play.rows_by_frame(), []
    for frame in np.flatnonzero(play.period >= 0).tolist():
        period, rows = periods[play.period[frame]], slice(bounds[frame], bounds[frame + 1])
        turn = signs[play.period[frame]] * np.array([1, -1])
        placed = zip(play.player[rows].tolist(), (play.positions.xy[rows] * turn).tolist(), strict=True)
        frames.append(
            domain.Frame(
                frame_id=frame,
                period=period,
                timestamp=timedelta(seconds=play.cameras.time[frame]) - period.start_timestamp,
                players_data={
                    players[who]: domain.PlayerData(domain.Point(*xy)) for who, xy in placed if who in players
                },
                ball_coordinates=None
                if np.isnan(play.ball[frame, 0])
                else domain.Point3D(*(play.ball[frame] * (*turn, 1)).tolist()),
                ball_owning_team=None,
                ball_state=None,
                statistics=[],
                other_data={},
            )
        )
    length, width = match.pitch.length, match.pitch.width
    x, y = (domain.Dimension(-side / 2, side / 2) for side in (length, width))
    dimensions = domain.MetricPitchDimensions(x, y, standardized=False, pitch_length=length, pitch_width=width)
    metadata = domain.Metadata(
        periods=periods,
        teams=teams,
        coordinate_system=domain.CustomCoordinateSystem(
            domain.Origin.CENTER, domain.VerticalOrientation.BOTTOM_TO_TOP, dimensions
        ),
        pitch_dimensions=dimensions,
        orientation=domain.Orientation.HOME_AWAY if lefts[0] == grounds[0] else domain.Orientation.AWAY_HOME,
        flags=domain.DatasetFlag(0),
        provider=domain.Provider.OTHER,
        frame_rate=match.sources[0].frame_rate,
    )
    return domain.TrackingDataset(frames, metadata)
