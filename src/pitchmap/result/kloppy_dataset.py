"""A result as kloppy's datasets: in metres from the centre spot, with +y away from the camera."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any

import numpy as np
from kloppy import domain

from pitchmap.core.arrays import Floats
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.play import Play, home_and_away
from pitchmap.result.played_events import AWAY_FROM_THE_CAMERA, PlayedEvent, events_in_periods
from pitchmap.state.events import NOT_KNOWN, Event
from pitchmap.state.identities import TEAM_NAMES
from pitchmap.state.positions import Basis

SET_PIECES = {
    "kick_off": domain.SetPieceType.KICK_OFF,
    "throw_in": domain.SetPieceType.THROW_IN,
    "corner": domain.SetPieceType.CORNER_KICK,
    "goal_kick": domain.SetPieceType.GOAL_KICK,
    "free_kick": domain.SetPieceType.FREE_KICK,
    "penalty": domain.SetPieceType.PENALTY,
}


def metres_from_the_centre(pitch: Pitch, y_runs: domain.VerticalOrientation) -> domain.CustomCoordinateSystem:
    """With the Laws' markings on any pitch: kloppy measures through those, and would bend distances to fit others."""
    x, y = (domain.Dimension(-half, half) for half in pitch.half_size.tolist())
    metres = domain.MetricPitchDimensions(x, y, standardized=False, pitch_length=pitch.length, pitch_width=pitch.width)
    return domain.CustomCoordinateSystem(domain.Origin.CENTER, y_runs, metres)


class KloppyDatasets:
    def __init__(self, play: Play) -> None:
        self._play, match, grounds = play, play.match, home_and_away(play.match)
        labels, numbers = {team.name: team.label for team in match.teams}, play.shirt_numbers()
        self._teams = {
            name: domain.Team(name, labels.get(name, name), ground)
            for name, ground in zip(grounds, domain.Ground, strict=False)
        }
        self._players = {}
        for name, team in self._teams.items():
            starters = play.starters(name)
            for who in (who for who in play.players if who.team == name):
                position = domain.PositionType.Goalkeeper if who.role == "goalkeeper" else domain.PositionType.Unknown
                self._players[who] = domain.Player(
                    who.id, team, numbers[who], name=who.label, starting=who in starters, starting_position=position
                )
                team.players.append(self._players[who])
        self._periods = [
            domain.Period(n, timedelta(seconds=p.start), timedelta(seconds=p.end))
            for n, p in enumerate(match.periods, 1)
        ]
        # kloppy's orientations have the teams change ends at every period. Where they did not, the picture is turned.
        lefts = [period.left_team for period in match.periods]
        signs = [1 if (left == lefts[0]) == (index % 2 == 0) else -1 for index, left in enumerate(lefts)]
        self._turns = np.outer(signs, AWAY_FROM_THE_CAMERA)
        self._orientation = domain.Orientation.HOME_AWAY if lefts[0] == grounds[0] else domain.Orientation.AWAY_HOME

    def tracking(self) -> domain.TrackingDataset:
        """kloppy has no word for a state that is not known, so such a frame keeps the team, and its ball is dead."""
        play, bounds, frames = self._play, self._play.rows_by_frame(), []
        players = [self._players.get(who) for who in play.players]
        known = np.flatnonzero(play.phases.possession != NOT_KNOWN)
        latest = (
            known[np.maximum(np.searchsorted(known, np.arange(len(play.period)), "right") - 1, 0)]
            if len(known)
            else None
        )
        is_seen = (play.positions.basis != Basis.ESTIMATED).tolist()
        for frame in np.flatnonzero(play.period >= 0).tolist():
            rows, turn = slice(bounds[frame], bounds[frame + 1]), self._turns[play.period[frame]]
            placed = zip(
                play.player[rows].tolist(), (play.positions.xy[rows] * turn).tolist(), is_seen[rows], strict=True
            )
            x, y, z = (play.ball[frame] * (*turn, 1)).tolist()
            frames.append(
                domain.Frame(
                    frame_id=frame,
                    players_data={
                        players[who]: domain.PlayerData(
                            domain.Point(*xy), other_data={} if seen else {"estimated": True}
                        )
                        for who, xy, seen in placed
                        if players[who]
                    },
                    ball_coordinates=None if np.isnan(x) else domain.Point3D(x, y, 0.0 if np.isnan(z) else z),
                    ball_owning_team=None
                    if latest is None
                    else self._teams[TEAM_NAMES[play.phases.possession[latest[frame]]]],
                    ball_state=domain.BallState.ALIVE
                    if play.phases.ball_in_play[frame] == 1
                    else domain.BallState.DEAD,
                    statistics=[],
                    other_data={},
                    **self._when(play.period[frame], play.cameras.time[frame]),
                )
            )
        return domain.TrackingDataset(frames, self._metadata())

    def events(self, events: Sequence[Event]) -> domain.EventDataset:
        """A goal is its shot's result."""
        played = events_in_periods(self._play.match, events)
        played = [one for one in played if one.event.type != "goal" and one.event.team]
        return domain.EventDataset([self._event(index, one) for index, one in enumerate(played)], self._metadata())

    def _event(self, index: int, one: PlayedEvent) -> domain.Event:
        event, factory = one.event, domain.EventFactory()
        assert event.team
        end, ended = (
            self._point(one.end_xy, one.period),
            self._when(one.period, event.end_time or event.time)["timestamp"],
        )
        shared = self._when(one.period, event.time) | {
            "event_id": str(index),
            "team": self._teams[event.team],
            "player": one.player and self._players.get(one.player),
            "coordinates": self._point(one.xy, one.period),
            "ball_owning_team": self._teams[event.team],
            "ball_state": domain.BallState.DEAD if event.type == "out" else domain.BallState.ALIVE,
            "qualifiers": [domain.SetPieceQualifier(SET_PIECES[event.restart])] if event.restart else None,
            "raw_event": event.model_dump(),
        }
        match event.type:
            case "pass":
                outcome = {True: domain.PassResult.COMPLETE, False: domain.PassResult.INCOMPLETE, None: None}[
                    event.success
                ]
                receiver = one.receiver and self._players.get(one.receiver)
                return factory.build_pass(
                    result=outcome,
                    receiver_player=receiver,
                    receiver_coordinates=end,
                    receive_timestamp=ended,
                    **shared,
                )
            case "shot":
                return factory.build_shot(
                    result=domain.ShotResult.GOAL if event.success else None, result_coordinates=end, **shared
                )
            case "carry":
                return factory.build_carry(
                    result=domain.CarryResult.COMPLETE, end_coordinates=end, end_timestamp=ended, **shared
                )
        return (factory.build_recovery if event.type == "recovery" else factory.build_ball_out)(result=None, **shared)

    def _point(self, xy: Floats, period: int) -> domain.Point:
        return domain.Point(*(xy * self._turns[period]).tolist())

    def _when(self, period: int, time: float) -> dict[str, Any]:
        own = self._periods[period]
        return {"period": own, "timestamp": timedelta(seconds=time) - own.start_timestamp}

    def _metadata(self) -> domain.Metadata:
        system = metres_from_the_centre(self._play.match.pitch, domain.VerticalOrientation.BOTTOM_TO_TOP)
        return domain.Metadata(
            periods=self._periods,
            teams=[*self._teams.values()],
            coordinate_system=system,
            pitch_dimensions=system.pitch_dimensions,
            orientation=self._orientation,
            flags=domain.DatasetFlag.BALL_OWNING_TEAM | domain.DatasetFlag.BALL_STATE,
            provider=domain.Provider.OTHER,
            frame_rate=self._play.match.sources[0].frame_rate,
            attributes={"pitch": asdict(self._play.match.pitch)},
        )
