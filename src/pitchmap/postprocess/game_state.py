"""From raw tracks to identities, teams, periods and smooth positions."""

from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.path import BallTracker
from pitchmap.core.memory import release_memory
from pitchmap.core.thresholds import Thresholds
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.club import (
    TEAMS,
    Onlookers,
    is_club_video,
    is_overhead,
    on_the_pitch,
    players_a_side,
    with_goalkeepers,
)
from pitchmap.postprocess.ends import with_unseen_ends
from pitchmap.postprocess.identities import Person, describe_identities, identify, team_records, usual_colour
from pitchmap.postprocess.lineups import named_first, numbers_by_group, tie_to_kits
from pitchmap.postprocess.numbers import summed_readings
from pitchmap.postprocess.role_constraints import limit_team_size, one_per_role, with_referee_in_a_teams_kit
from pitchmap.postprocess.split import split_tracks
from pitchmap.postprocess.trajectories import trajectory
from pitchmap.postprocess.whole_match import Doubt, over_the_whole_match
from pitchmap.state.athletes import Athletes
from pitchmap.state.cameras import CameraPath
from pitchmap.state.game import GameState
from pitchmap.state.guidance import Guidance
from pitchmap.state.identities import BALL, TEAM_NAMES, DoubtRecord, IdentityRecord, Lineup, TeamRecord, letters_changed
from pitchmap.state.periods import PeriodRecord, usual_clock
from pitchmap.state.positions import Positions
from pitchmap.state.tracklets import RawTracks, Tracklet
from pitchmap.teams.clusters import behind_everyone
from pitchmap.teams.from_above import with_kits_from_above
from pitchmap.teams.groups import OwnTeams, given_grouping, group_athletes
from pitchmap.teams.periods import Period, Schedule


@dataclass(eq=False)
class Identified:
    """Who is who, and their sightings."""

    athletes: Athletes
    step_s: float
    people: list[Person]
    team_size: int
    teams: list[TeamRecord]
    periods: list[PeriodRecord]
    doubts: list[DoubtRecord]


@dataclass(frozen=True, eq=False)
class Postprocessor:
    size: Size
    pitch: Pitch
    thresholds: Thresholds
    guidance: Guidance = field(default_factory=Guidance)
    own_teams: OwnTeams | None = None
    layout_is_given: bool = False  # a proposed one may be played with more a side

    def __call__(self, raw: RawTracks, balls: BallCandidates, cameras: CameraPath, schedule: Schedule) -> GameState:
        return self.followed(self.identified(raw, cameras, schedule), balls, cameras)

    def identified(self, raw: RawTracks, cameras: CameraPath, schedule: Schedule) -> Identified:
        pitch, rules = self.pitch, self.thresholds.identities
        is_club = is_club_video(pitch, cameras) and not self.own_teams
        team_size = self.thresholds.teams.team_size or pitch.players_a_side
        if is_club and is_overhead(cameras):
            last_line = behind_everyone(raw.athletes, self.thresholds.teams, pitch)
            raw = replace(raw, athletes=with_kits_from_above(raw.athletes, raw.track, last_line, pitch))
        find_groups = partial(given_grouping, self.own_teams) if self.own_teams else group_athletes
        grouping = find_groups(raw.athletes, raw.track, pitch, schedule, self.thresholds.teams)
        tracklets = split_tracks(raw.athletes, raw.track, grouping.fit, raw.step_s, rules)
        if is_club:
            tracklets = on_the_pitch(raw.athletes, tracklets, pitch)
            tracklets = with_goalkeepers(raw.athletes, tracklets, grouping.periods, pitch, self.thresholds.teams)
        tracklets = one_per_role(raw.athletes, tracklets, grouping.fit, pitch)
        if not is_club:
            tracklets = with_referee_in_a_teams_kit(raw.athletes, tracklets, grouping.fit, pitch, team_size)
        lineups = self._lineups(tracklets, raw)
        cuts = cameras.time[np.diff(cameras.shot, prepend=0) > 0]
        worn = numbers_by_group(lineups)
        merged = identify(raw, tracklets, cuts, pitch, self.size, worn, rules)
        if is_club:
            merged = Onlookers(raw.athletes, cameras, self.size, pitch).left_out_of(merged)
        if not (self.thresholds.teams.team_size or self.layout_is_given):
            team_size = players_a_side(raw.athletes, merged, pitch)
        merged, doubts = over_the_whole_match(raw, merged, grouping.periods, cuts, team_size, worn, rules)
        people = describe_identities(raw.athletes, merged, grouping.fit, raw.step_s, rules)
        return Identified(
            raw.athletes.without_embeddings(),
            raw.step_s,
            people,
            team_size,
            team_records(people, lineups),
            _period_records(grouping.periods, schedule),
            _doubt_records(doubts, people),
        )

    def followed(self, known: Identified, balls: BallCandidates, cameras: CameraPath) -> GameState:
        """Everyone's path, and the ball's. This spoils `known`, whose sightings make room for them."""
        identities = [BALL, *(record for record, _ in known.people)]
        positions = Positions.concatenate(self._paths(known, cameras)).in_frame_order()
        release_memory()
        positions = with_unseen_ends(positions, cameras, self.size, known.step_s)
        release_memory()
        positions = limit_team_size(positions, identities, known.team_size)
        release_memory()
        positions = self._with_ball(positions, identities, balls, cameras, known.step_s)
        present = set(np.unique(positions.track_id).tolist())
        return GameState(
            replace(self.pitch, players_a_side=known.team_size),
            cameras,
            positions.in_frame_order(),
            [identity for identity in identities if identity.track_id in present],
            known.teams,
            known.periods,
            known.doubts,
        )

    def _paths(self, known: Identified, cameras: CameraPath) -> list[Positions]:
        stint, rules = cameras.stint, self.thresholds.identities
        paths = [
            trajectory(known.athletes[rows], record.track_id, cameras, stint, self.size, known.step_s, rules).compact()
            for record, rows in known.people
        ]
        known.athletes = Athletes.none()
        release_memory()
        return [Positions.none(), *paths]

    def _with_ball(
        self,
        athletes: Positions,
        identities: list[IdentityRecord],
        balls: BallCandidates,
        cameras: CameraPath,
        step_s: float,
    ) -> Positions:
        players = np.isin(athletes.track_id, [who.track_id for who in identities if who.team])
        goalkeepers = [who.track_id for who in identities if who.role == "goalkeeper"]
        track_ball = BallTracker(self.size, self.pitch, step_s, self.thresholds.ball)
        ball, touches = track_ball(balls, cameras, athletes[players], goalkeepers)
        everyone, touching = (
            rows.frame.astype(np.int64) * len(identities) + rows.track_id for rows in (athletes, touches)
        )
        return Positions.concatenate([ball.compact(), replace(athletes, touches_ball=np.isin(everyone, touching))])

    def _lineups(self, tracklets: list[Tracklet], raw: RawTracks) -> list[Lineup | None]:
        """Of teams A and B."""
        roster, team_a = self.guidance.roster, self.guidance.team_a
        if not roster:
            return [None, None]
        by_team = [[tracklet.rows for tracklet in tracklets if tracklet.group == team] for team in TEAMS]
        if team_a is None:
            a, b = (
                np.reshape([summed_readings(raw.athletes[rows], raw.step_s) for rows in own], (-1, 100))
                for own in by_team
            )
            return tie_to_kits(roster, (a, b))
        colours = [usual_colour(raw.athletes.shirt[np.concatenate(own)]) for own in by_team if own]
        turned = len(colours) == 2 and letters_changed(self.guidance.kits, (colours[0], colours[1]))
        return named_first(roster, team_a)[:: -1 if turned else 1]


def _period_records(periods: list[Period], schedule: Schedule) -> list[PeriodRecord]:
    return [
        PeriodRecord(
            start=period.start,
            end=period.end,
            clock=schedule.clocks.get(index, usual_clock(index)),
            left_team=TEAM_NAMES[period.left_team],
        )
        for index, period in enumerate(periods)
    ]


def _doubt_records(doubts: list[Doubt], people: list[Person]) -> list[DoubtRecord]:
    by_first_row = {rows[0]: record.track_id for record, rows in people}
    return [
        DoubtRecord(
            track_id=by_first_row[doubt.identity.rows[0]],
            other_track_id=by_first_row[doubt.other.rows[0]] if doubt.other else None,
            start=round(doubt.start, 3),
            end=round(doubt.end, 3),
            confidence=round(doubt.confidence, 3),
        )
        for doubt in sorted(doubts, key=lambda doubt: doubt.start)
    ]
