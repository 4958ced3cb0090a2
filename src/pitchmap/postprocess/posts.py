"""A match has one goalkeeper a side and one referee on the pitch."""

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.split import Piece
from pitchmap.teams.groups import Group
from pitchmap.tracker.placing import Athletes

ASSISTANTS_STRIP_M = 4.0
MOST_SHARED = 0.5  # of a piece's frames, with a better claim to the same post


def one_per_post(athletes: Athletes, pieces: list[Piece], fit: Floats, pitch: Pitch) -> list[Piece]:
    """Of two at a time, the one whose kit and place fit less becomes a player of the likelier team."""

    def claim(piece: Piece) -> float:
        total = fit[piece.rows].sum(axis=0)
        return float(total[piece.group] - total[: Group.GOALKEEPER_A].max())

    taken = np.zeros((len(Group), athletes.frame.max(initial=0) + 1), bool)
    settled = []
    for piece in sorted(pieces, key=claim, reverse=True):
        on_the_line = np.median(np.abs(athletes.xy[piece.rows, 1])) > pitch.width / 2 - ASSISTANTS_STRIP_M
        if piece.group in (Group.GOALKEEPER_A, Group.GOALKEEPER_B) or (piece.group == Group.REFEREE and not on_the_line):
            frames = athletes.frame[piece.rows]
            if taken[piece.group, frames].mean() > MOST_SHARED:
                piece = Piece(piece.rows, Group(fit[piece.rows, : Group.GOALKEEPER_A].sum(axis=0).argmax()))
            else:
                taken[piece.group, frames] = True
        settled.append(piece)
    return settled
