"""Who is who: one role, team and number for each identity."""

import numpy as np
from scipy.special import softmax

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.geometry.boxes import extents
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.global_merge import global_merge
from pitchmap.postprocess.merge import Identity, merge_tracklets
from pitchmap.postprocess.numbers import NO_NUMBER, assign_numbers, beyond_chance
from pitchmap.state.athletes import CLEARLY_AN_ATHLETE, LIKELY_AN_ATHLETE, Athletes
from pitchmap.state.identities import RGB, TEAM_NAMES, IdentityRecord, Lineup, TeamRecord
from pitchmap.state.tracklets import Group, RawTracks, Tracklet

SURE_AFTER_S, LEAST_ON_THE_PITCH = 2.0, 0.15

Person = tuple[IdentityRecord, Ints]  # with the rows of their sightings


def identify(
    raw: RawTracks,
    tracklets: list[Tracklet],
    cuts: Floats,
    pitch: Pitch,
    size: Size,
    worn: Bools,
    thresholds: IdentityThresholds,
) -> list[Identity]:
    """`cuts` are the times at which shots begin, and `worn` the numbers that each group may have."""
    merged = merge_tracklets(raw, tracklets, cuts, worn, thresholds)
    taking_part = [one for one in merged if _takes_part(raw.athletes, one, pitch, size, raw.step_s, thresholds)]
    return global_merge(raw.athletes, taking_part, cuts, pitch, thresholds)


def describe_identities(
    athletes: Athletes, merged: list[Identity], fit: Floats, step_s: float, thresholds: IdentityThresholds
) -> list[Person]:
    """Track ids count from 1, in order of first appearance."""
    merged = sorted(merged, key=lambda identity: identity.rows[0])
    numbers, confidence = np.full(len(merged), NO_NUMBER), np.zeros(len(merged))
    for team in range(len(TEAM_NAMES)):
        own = [index for index, identity in enumerate(merged) if identity.group.team == team]
        if own:
            spans = np.array([athletes.time[merged[index].rows[[0, -1]]] for index in own])
            evidence = np.array([beyond_chance(merged[i].number_evidence, len(merged[i].rows) * step_s) for i in own])
            numbers[own], confidence[own] = assign_numbers(evidence, spans, thresholds)
    people = []
    for index, identity in enumerate(merged):
        numbered, team_index = numbers[index] != NO_NUMBER, identity.group.team
        # Sightings within a second or so share their errors, and a long track can be wrong throughout.
        chances = softmax(fit[identity.rows].mean(axis=0) * min(len(identity.rows) * step_s, SURE_AFTER_S))
        same_role = sum(
            chances[group] for group in Group if group.role == identity.group.role and group != Group.BYSTANDER
        )
        same_team = sum(chances[group] for group in Group if group.team == team_index)
        record = IdentityRecord(
            track_id=index + 1,
            role=identity.group.role,
            team=None if team_index is None else TEAM_NAMES[team_index],
            number=int(numbers[index]) if numbered else None,
            role_confidence=round(float(same_role), 3),
            team_confidence=None if team_index is None else round(float(same_team), 3),
            number_confidence=round(float(confidence[index]), 3) if numbered else None,
            colour=usual_colour(athletes.shirt[identity.rows]),
        )
        people.append((record, identity.rows))
    return people


def _takes_part(
    athletes: Athletes, identity: Identity, pitch: Pitch, size: Size, step_s: float, thresholds: IdentityThresholds
) -> bool:
    """Not a flicker of the detector, a post or a flag, nor a substitute who never sets foot on the pitch."""
    xy, score = athletes.xy[identity.rows], athletes.score[identity.rows]
    came_on = identity.group == Group.REFEREE or pitch.contains(xy, 0.7).mean() > LEAST_ON_THE_PITCH
    stays_on_the_edge = not pitch.contains(np.median(xy, axis=0), -1.5) and xy.std(axis=0).max() < 0.8
    # Whoever takes a throw-in or a corner waits there too, but looks clearly like an athlete.
    least_score = CLEARLY_AN_ATHLETE if identity.group.role == "player" else LIKELY_AN_ATHLETE
    furniture = stays_on_the_edge and score.mean() < least_score
    stayed = score.sum() * step_s >= min(thresholds.least_presence_s, 0.3 * athletes.time[-1])
    box = athletes.box[identity.rows]
    at_the_edge = np.minimum(box[:, :2], size - box[:, 2:]).min(axis=1) < extents(box)[:, 1]
    glimpsed = score.mean() >= CLEARLY_AN_ATHLETE and at_the_edge.all() and pitch.contains(xy, -1.5).all()
    return bool(came_on and not furniture and (stayed or glimpsed))


def team_records(people: list[Person], lineups: list[Lineup | None]) -> list[TeamRecord]:
    teams = []
    for name, lineup in zip(TEAM_NAMES, lineups, strict=True):
        players = [
            (record.colour, len(rows)) for record, rows in people if record.team == name and record.role == "player"
        ]
        if players:
            colours, sightings = zip(*players, strict=True)
            teams.append(
                TeamRecord(
                    name=name,
                    title=lineup.name if lineup else None,
                    members=lineup.members if lineup else [],
                    colour=usual_colour(np.repeat(colours, sightings, axis=0)),
                )
            )
    return teams


def usual_colour(colours: Floats) -> RGB:
    red, green, blue = np.median(colours, axis=0).astype(int).tolist()
    return red, green, blue
