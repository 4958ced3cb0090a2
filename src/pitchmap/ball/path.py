"""One path for the ball through a whole video: where it is, how high, in what state, and who touches it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import binary_opening
from scipy.spatial import KDTree

from pitchmap.ball.candidates import BALL_RADIUS_M, BallCandidates, without_graphics
from pitchmap.ball.follow import RESTING_M_S, follow_ball
from pitchmap.ball.legs import explain
from pitchmap.ball.moments import HANDS_M, Moments, Motion, lay_out
from pitchmap.ball.places import Places
from pitchmap.ball.reach import HIGHEST_TOUCH_M, NOBODY, Reach
from pitchmap.ball.smooth import smooth_path, speeds
from pitchmap.core.arrays import Bools, Floats, Ints, Rows, group_rows, resampled
from pitchmap.core.clock import longest_step, steps_in
from pitchmap.core.thresholds import BallThresholds
from pitchmap.geometry.boxes import centres
from pitchmap.geometry.camera import LOG_FOCAL, POSITION, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import AT_FEET_M, BALL_M, BALL_TRACK, IN_AIR_M, BallState, Basis, Positions, at_feet

BOX_M = 1.3 * BALL_M
IN_SIGHT_S = 0.1  # from a sighting
LEAST_TOUCH_M_S = 1.5  # of change in velocity
WITH_THE_PLAYER_M_S = 3.0
OVER_THE_LINE_M, RESTING_S = 0.3, 1.0
LEAST_ERROR_M, ERRORS_PER_DEVIATION = 0.35, 1.8
ERROR_PER_HEIGHT = 0.35  # the fit takes its flights' ends on trust, and knows no spin
STRAYING_M_S = 1.5  # of an unseen ball from the player who last had it
LONGEST_AT_FEET_S, LONGEST_IN_HANDS_S = 2.0, 8.0


@dataclass(frozen=True, eq=False)
class Touches(Rows):
    frame: Ints
    track_id: Ints


@dataclass(frozen=True, eq=False)
class BallTracker:
    size: Size
    pitch: Pitch
    step_s: float
    thresholds: BallThresholds

    def __call__(
        self, candidates: BallCandidates, cameras: CameraPath, players: Positions, goalkeepers: Collection[int]
    ) -> tuple[Positions, Touches]:
        """`players` are in order of frame. Where nothing supports a position, the ball has no row."""
        paths, touches = [Positions.none()], [Touches(np.zeros(0, int), np.zeros(0, int))]
        stint = cameras.stint
        for number, rows in group_rows(stint[candidates.frame]).items():
            shot = without_graphics(candidates[rows], self.size, self.step_s)
            frames = np.flatnonzero((stint == number) & cameras.known)
            present = players[slice(*np.searchsorted(players.frame, (frames[0], frames[-1] + 1)))]
            reach, seen = Reach.of(shot, present, goalkeepers, self.pitch), list[Positions]()
            for chain in follow_ball(shot, reach, self.pitch, self.step_s, self.thresholds):
                second = Reach.of(shot[chain], present, goalkeepers, self.pitch, rank=1)
                places = Places.of(shot[chain], reach[chain], second, self.pitch)
                path, touched = self._solve(shot[chain], reach[chain], places, cameras, present)
                seen.append(path[path.error_m <= self.thresholds.most_error_m])
                touches.append(touched)
            if seen:
                paths.append(self._with_hidden(Positions.concatenate(seen), cameras, present, goalkeepers))
        return Positions.concatenate(paths), Touches.concatenate(touches)

    def _solve(
        self, seen: BallCandidates, reach: Reach, places: Places, cameras: CameraPath, players: Positions
    ) -> tuple[Positions, Touches]:
        legs = explain(seen, reach, places, self.thresholds)
        moments = lay_out(seen, places, legs, cameras.time, players)
        ends = places[np.union1d(legs.first, legs.last)]
        first_guess = resampled(moments.time, seen.time[ends.sighting], ends.point)
        points, deviations = smooth_path(seen, moments, first_guess)
        is_frame = moments.frame >= 0
        frame, time, point = moments.frame[is_frame], moments.time[is_frame], points[is_frame]
        following = np.searchsorted(seen.frame, frame)
        interpolated = seen.frame[following] != frame
        gap_s = np.where(interpolated, seen.time[following] - seen.time[following - 1], 0)
        in_gap, box = gap_s > longest_step(self.step_s), self._boxes(seen, cameras, frame, point)
        in_picture = np.all((centres(box) > 0) & (centres(box) < self.size), axis=1)
        from_sight_s = np.minimum(seen.time[following] - time, np.abs(time - seen.time[following - 1]))
        # Where it was touched unseen, the path says less about its place in the picture.
        has_turn = np.isin(following, np.searchsorted(seen.time, moments.time[moments.toucher != NOBODY]))
        has_box = in_picture & (
            (gap_s * (1 + has_turn) <= self.thresholds.longest_fill_s) | (from_sight_s <= IN_SIGHT_S)
        )
        height = np.maximum(-point[:, 2] - BALL_RADIUS_M, 0) * (moments.motion[is_frame] != Motion.ROLLING)
        fit_error = ERRORS_PER_DEVIATION * np.linalg.norm(deviations[is_frame], axis=1)
        path = Positions(
            frame,
            np.full(len(frame), BALL_TRACK),
            point[:, :2],
            np.where(has_box[:, None], np.clip(box, 0, self.size * 2), np.nan),
            np.where(in_gap, 0, np.interp(time, seen.time, seen.score)),
            interpolated,
            np.full(len(frame), np.nan),
            np.where(in_gap, np.where(in_picture, Basis.FILLED, Basis.ESTIMATED), Basis.DETECTED).astype(np.int8),
            np.hypot(fit_error, LEAST_ERROR_M + ERROR_PER_HEIGHT * height),
            height,
        )
        states = self._states(path, time, moments.motion[is_frame], in_picture, players)
        return replace(path, ball_state=states), _touches(moments, points)

    def _boxes(self, seen: BallCandidates, cameras: CameraPath, frame: Ints, point: Floats) -> Floats:
        """On the path, and moved onto the sightings by as much as the path misses them."""
        centre = cameras.to_pixels(frame, point, self.size)
        miss = np.nan_to_num(centres(seen.box) - centre[seen.frame - frame[0]])
        radius = (
            np.exp(cameras.parameters[frame, LOG_FOCAL])
            * BOX_M
            / 2
            / np.linalg.norm(point - cameras.parameters[frame, POSITION], axis=1)
        )
        centre = centre + resampled(frame, seen.frame, miss)
        return np.hstack([centre - radius[:, None], centre + radius[:, None]])

    def _states(self, path: Positions, time: Floats, motion: Ints, in_picture: Bools, players: Positions) -> Ints:
        metres, nearest = _nearest_players(path, players)
        speed = speeds(path.xy, time)
        keeps_pace = np.ones(len(path), bool)
        if len(players):
            is_same = np.diff(players.track_id[nearest], prepend=NOBODY) == 0
            keeps_pace = is_same & (speeds(path.xy - players.xy[nearest], time) < WITH_THE_PLAYER_M_S)
        at_rest = binary_opening(
            speed < RESTING_M_S, np.ones(steps_in(RESTING_S, float(np.ptp(time) / len(time)) or 1))
        )
        holds = {
            BallState.DEAD: ~self.pitch.contains(path.xy, OVER_THE_LINE_M)
            & (motion != Motion.HELD)
            & (path.z < IN_AIR_M),
            BallState.OUT_OF_PICTURE: ~in_picture,
            BallState.IN_HANDS: motion == Motion.HELD,
            BallState.FLYING: (path.z > IN_AIR_M) & (motion == Motion.FLYING),
            BallState.AT_FEET: (motion == Motion.CARRIED) | ((metres < AT_FEET_M) & keeps_pace),
            BallState.HIDDEN: np.isnan(path.box[:, 0]),
        }
        return np.select([*holds.values(), at_rest], [*holds, BallState.DEAD], BallState.ROLLING).astype(np.int8)

    def _with_hidden(
        self, path: Positions, cameras: CameraPath, players: Positions, goalkeepers: Collection[int]
    ) -> Positions:
        """A ball that vanishes at a player, or appears at one, is with that player meanwhile."""
        metres, nearest = _nearest_players(path, players)
        parts = [path]
        for onward, edges in ((1, np.diff(path.frame, append=-1) != 1), (-1, np.diff(path.frame, prepend=-2) != 1)):
            for row in np.flatnonzero(edges & (metres < AT_FEET_M) & (path.z < HIGHEST_TOUCH_M)):
                own = players[players.track_id == players.track_id[nearest[row]]]
                in_hands = own.track_id[0] in goalkeepers and self.pitch.in_penalty_area(path.xy[row])
                since_s = onward * (cameras.time[own.frame] - cameras.time[path.frame[row]])
                beyond = row + onward
                until_s = (
                    onward * (cameras.time[path.frame[beyond]] - cameras.time[path.frame[row]])
                    if 0 <= beyond < len(path)
                    else np.inf
                )
                kept = (since_s > 0) & (since_s < min(until_s, LONGEST_IN_HANDS_S if in_hands else LONGEST_AT_FEET_S))
                parts.append(_hidden_with(own[kept], since_s[kept], bool(in_hands)))
        every = Positions.concatenate(parts)
        surest_first = np.lexsort((every.error_m, every.frame))
        return every[surest_first[np.unique(every.frame[surest_first], return_index=True)[1]]]


def _hidden_with(player: Positions, since_s: Floats, in_hands: bool) -> Positions:
    ball = at_feet(player)
    ball = replace(ball, box=ball.box * np.nan, error_m=np.hypot(ball.error_m, since_s * STRAYING_M_S * (not in_hands)))
    return (
        replace(ball, z=ball.z + HANDS_M, ball_state=np.full(len(ball), BallState.IN_HANDS, np.int8))
        if in_hands
        else ball
    )


def _nearest_players(path: Positions, players: Positions) -> tuple[Floats, Ints]:
    """For each of the ball's rows: the metres to the nearest player, and that player's row."""
    if not len(players):
        return np.full(len(path), np.inf), np.zeros(len(path), int)
    # With frames far apart in a third dimension, the nearest row is in the same frame.
    return KDTree(np.column_stack([players.xy, 1e3 * players.frame])).query(
        np.column_stack([path.xy, 1e3 * path.frame])
    )


def _touches(moments: Moments, points: Floats) -> Touches:
    turns = np.flatnonzero(moments.toucher != NOBODY)
    velocity = np.diff(points, axis=0) / np.diff(moments.time)[:, None]
    turns = turns[np.linalg.norm(velocity[turns] - velocity[turns - 1], axis=1) > LEAST_TOUCH_M_S]
    is_earlier = moments.time[turns] - moments.time[turns - 1] < moments.time[turns + 1] - moments.time[turns]
    return Touches(moments.frame[np.where(is_earlier, turns - 1, turns + 1)], moments.toucher[turns])
