"""Play with a position for every player on the pitch, seen or not."""

from dataclasses import replace

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, group_rows, resampled
from pitchmap.postprocess.gap_process import STEP_S
from pitchmap.postprocess.off_screen import estimate_places, joined
from pitchmap.postprocess.places import Sighted, places_of
from pitchmap.result.play import Play
from pitchmap.state.identities import TEAM_NAMES
from pitchmap.state.positions import Basis, Positions

GONE_AFTER_S = 600.0  # of others being on screen: sent off, or replaced by someone who was never seen


def with_off_screen(play: Play) -> Play:
    """It is worked out from the result as corrected, so it is never stored."""
    parts, players = [play.positions], [play.player]
    for period in range(len(play.match.periods)):
        frames = np.flatnonzero(play.period == period)
        for positions, player in _estimates(play, frames) if len(frames) else []:
            parts.append(positions)
            players.append(player)
    every, player = Positions.concatenate(parts), np.concatenate(players)
    kept = np.flatnonzero(~_one_too_many(play, every, player))
    kept = kept[np.argsort(every.frame[kept].astype(np.int64) * len(play.players) + player[kept], kind="stable")]
    return replace(play, positions=every[kept], player=player[kept])


def _one_too_many(play: Play, every: Positions, player: Ints) -> Bools:
    """Someone who is seen and holds no place must be one of those estimated, so the least sure estimate goes."""
    surplus, side = np.zeros(len(every), bool), play.match.pitch.players_a_side - 1
    for team in TEAM_NAMES:
        rows = np.flatnonzero(play.outfield(team)[player])
        rows = rows[np.bincount(every.frame[rows])[every.frame[rows]] > side]
        doubt = np.where(every.basis[rows] == Basis.ESTIMATED, every.error_m[rows], 0)
        rows = rows[np.lexsort((doubt, every.frame[rows]))]
        surplus[rows] = np.arange(len(rows)) - np.searchsorted(every.frame[rows], every.frame[rows]) >= side
    return surplus & (every.basis == Basis.ESTIMATED)


def _estimates(play: Play, frames: Ints) -> list[tuple[Positions, Ints]]:
    """For each place in one period."""
    time = play.cameras.time
    wanted = np.arange(time[frames[0]], time[frames[-1]] + STEP_S / 2, STEP_S)
    steps = np.unique(np.rint(np.interp(wanted, time[frames], frames)).astype(int))
    first, end = np.searchsorted(play.positions.frame, (frames[0], frames[-1] + 1))
    rows_of = {player: first + rows for player, rows in group_rows(play.player[first:end]).items()}
    places = [(team, rows) for team, name in enumerate(TEAM_NAMES) for rows in _places(play, name, rows_of, steps)]
    if not places:
        return []
    xy = np.stack([_at_steps(play.positions[rows], steps) for _, rows in places], axis=1)
    keeps_goal = np.array([play.players[play.player[rows[0]]].role == "goalkeeper" for _, rows in places])
    team = np.array([team for team, _ in places])
    xy, error_m = estimate_places(xy, play.ball[steps, :2], team, keeps_goal, play.match.pitch)
    shown_s = np.cumsum(play.frame_s * play.shown)
    return [
        _unseen(play, rows, frames, steps, np.column_stack([xy[:, place], error_m[:, place]]), shown_s)
        for place, (_, rows) in enumerate(places)
    ]


def _places(play: Play, team: str, rows_of: dict[int, Ints], steps: Ints) -> list[Ints]:
    """Each one's rows, in order of frame."""
    members, sighted, total = [], [], np.zeros((len(steps), 3))
    for player, rows in rows_of.items():
        who, (_, at, own) = play.players[player], np.intersect1d(steps, play.positions.frame[rows], True, True)
        if who.team == team and len(at):
            members.append(rows)
            sighted.append(Sighted(at, play.positions.xy[rows[own]], who.role == "goalkeeper", bool(who.number)))
            total[at] += np.column_stack([sighted[-1].xy, np.ones(len(at))])
    with np.errstate(invalid="ignore"):
        centre = joined(total[:, :2] / total[:, 2:], total[:, :2])
    places = places_of(sighted, centre, play.match.pitch.players_a_side)
    return [np.sort(np.concatenate([members[index] for index in holders])) for holders in places]


def _at_steps(seen: Positions, steps: Ints) -> Floats:
    xy, (_, at, own) = np.full((len(steps), 2), np.nan), np.intersect1d(steps, seen.frame, return_indices=True)
    xy[at] = seen.xy[own]
    return xy


def _unseen(
    play: Play, rows: Ints, frames: Ints, steps: Ints, estimates: Floats, shown_s: Floats
) -> tuple[Positions, Ints]:
    """A place's rows in the frames where nobody is seen in it. Each goes to whoever is seen there nearest in time."""
    seen, time = play.positions[rows], play.cameras.time
    frames, is_estimated = np.setdiff1d(frames, seen.frame), ~np.isin(steps, seen.frame)
    nearest = np.rint(np.interp(time[frames], time[seen.frame], np.arange(len(seen)))).astype(int)
    is_on = np.abs(shown_s[frames] - shown_s[seen.frame[nearest]]) < GONE_AFTER_S
    frames, nearest = frames[is_on], nearest[is_on]
    known = np.concatenate([seen.frame, steps[is_estimated]])
    values = np.vstack([np.column_stack([seen.xy, np.nan_to_num(seen.error_m)]), estimates[is_estimated]])
    order = np.argsort(known)
    x, y, error_m = resampled(frames, known[order], values[order]).T
    unknown = np.full(len(frames), np.nan)
    estimated = Positions(
        frames,
        seen.track_id[nearest],
        np.column_stack([x, y]),
        np.tile(unknown[:, None], 4),
        np.zeros(len(frames)),
        np.ones(len(frames), bool),
        unknown,
        np.full(len(frames), Basis.ESTIMATED, np.int8),
        error_m,
    )
    return estimated, play.player[rows[nearest]]
