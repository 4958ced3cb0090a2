"""Who is who: one role, team and number for each identity."""

import numpy as np
from scipy.special import softmax

from pitchmap.arrays import Floats, Ints
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.merge import Identity, merge_pieces
from pitchmap.postprocess.numbers import NO_NUMBER, assign_numbers
from pitchmap.postprocess.posts import one_per_post
from pitchmap.postprocess.split import split_tracks
from pitchmap.result.match import TEAM_NAMES, IdentityRecord, TeamRecord
from pitchmap.teams.groups import Group
from pitchmap.tracker.placing import Athletes

SURE_AFTER_S = 2.0
LEAST_PRESENCE_S = 0.3  # seconds seen, each weighted by the detector's score

Person = tuple[IdentityRecord, Ints]  # with the rows of their sightings


def identify(athletes: Athletes, track: Ints, fit: Floats, cuts: Floats, pitch: Pitch, step_s: float) -> list[Person]:
    """`cuts` are the times at which shots begin."""
    pieces = one_per_post(athletes, split_tracks(athletes, track, fit, step_s), fit, pitch)
    merged = merge_pieces(athletes, pieces, track, cuts, step_s)
    return describe_identities(
        athletes, [one for one in merged if _takes_part(athletes, one, pitch, step_s)], fit, step_s
    )


def describe_identities(athletes: Athletes, merged: list[Identity], fit: Floats, step_s: float) -> list[Person]:
    """Track ids count from 1, in order of first appearance."""
    merged = sorted(merged, key=lambda identity: identity.rows[0])
    numbers, confidence = np.full(len(merged), NO_NUMBER), np.zeros(len(merged))
    for team in (Group.PLAYER_A, Group.PLAYER_B):
        own = [index for index, identity in enumerate(merged) if identity.group == team]
        if own:
            spans = np.array([athletes.time[merged[index].rows[[0, -1]]] for index in own])
            numbers[own], confidence[own] = assign_numbers(np.array([merged[i].number_evidence for i in own]), spans)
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
            colour=_usual_colour(athletes.shirt[identity.rows]),
        )
        people.append((record, identity.rows))
    return people


def _takes_part(athletes: Athletes, identity: Identity, pitch: Pitch, step_s: float) -> bool:
    """Not a flicker of the detector, a post or a flag, nor a substitute who never sets foot on the pitch."""
    xy, score = athletes.xy[identity.rows], athletes.score[identity.rows]
    came_on = identity.group == Group.REFEREE or pitch.contains(xy, 0.7).any()
    stays_on_the_edge = not pitch.contains(np.median(xy, axis=0), -1.5) and xy.std(axis=0).max() < 0.8
    furniture = stays_on_the_edge and (identity.group.role == "player" or score.mean() < 0.5)
    return bool(came_on and not furniture and score.sum() * step_s >= min(LEAST_PRESENCE_S, 0.3 * athletes.time[-1]))


def team_records(people: list[Person]) -> list[TeamRecord]:
    teams = []
    for name in TEAM_NAMES:
        players = [
            (record.colour, len(rows)) for record, rows in people if record.team == name and record.role == "player"
        ]
        if players:
            colours, sightings = zip(*players, strict=True)
            teams.append(TeamRecord(name=name, colour=_usual_colour(np.repeat(colours, sightings, axis=0))))
    return teams


def _usual_colour(colours: Floats) -> tuple[int, int, int]:
    red, green, blue = np.median(colours, axis=0).astype(int).tolist()
    return red, green, blue
