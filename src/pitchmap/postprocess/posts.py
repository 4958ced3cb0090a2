"""A match has eleven a side, one of them in goal, one referee on the pitch and one on each touchline."""

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.split import Piece
from pitchmap.result.match import TEAM_NAMES, IdentityRecord
from pitchmap.result.tables import Positions
from pitchmap.teams.groups import Group
from pitchmap.thresholds import tuned
from pitchmap.tracker.placing import Athletes

ASSISTANTS_STRIP_M = 4.0
MOST_SHARED = 0.5  # of a piece's frames, with a better claim to the same post


def post_of(xy: Floats, pitch: Pitch) -> int:
    """0 along the far touchline, 1 on the pitch, 2 along the near one."""
    strip = pitch.width / 2 - ASSISTANTS_STRIP_M
    return int(np.digitize(np.median(xy[:, 1]), (-strip, strip)))


def one_per_post(athletes: Athletes, pieces: list[Piece], fit: Floats, pitch: Pitch) -> list[Piece]:
    """Of two at a time, the one whose kit and place fit less gets their next best group."""
    others = np.array([Group.PLAYER_A, Group.PLAYER_B, Group.BYSTANDER])

    def claim(piece: Piece) -> float:
        total = fit[piece.rows].sum(axis=0)
        return float(total[piece.group] - total[others].max())

    taken = np.zeros((len(Group), 3, athletes.frame.max(initial=0) + 1), bool)
    settled = []
    for piece in sorted(pieces, key=claim, reverse=True):
        if piece.group not in others:
            post, frames = taken[piece.group, post_of(athletes.xy[piece.rows], pitch)], athletes.frame[piece.rows]
            if post[frames].mean() > MOST_SHARED:
                piece = Piece(piece.rows, Group(others[fit[piece.rows][:, others].sum(axis=0).argmax()]))
            else:
                post[frames] = True
        settled.append(piece)
    return settled


def eleven_a_side(positions: Positions, identities: list[IdentityRecord]) -> Positions:
    """Where a team has more in one frame, the least established identities are left out of it."""
    team_of = np.full(max((identity.track_id for identity in identities), default=0) + 1, -1)
    for identity in identities:
        team_of[identity.track_id] = TEAM_NAMES.index(identity.team) if identity.team else -1
    standing = np.bincount(positions.track_id, positions.score)[positions.track_id] * (0.2 + positions.score)
    side = positions.frame * 3 + team_of[positions.track_id]
    order = np.lexsort((-standing, side))
    rank = np.empty(len(order), int)
    rank[order] = np.arange(len(order)) - np.searchsorted(side[order], side[order])
    return positions[(rank < tuned().teams.team_size) | (team_of[positions.track_id] < 0)]
