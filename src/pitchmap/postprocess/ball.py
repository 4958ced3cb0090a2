"""One ball, chosen from the detector's candidates by how they move."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from pitchmap.arrays import Bools, Floats, Ints, Rows, unit
from pitchmap.detector.detections import Detections, centres, extents, feet, intersections
from pitchmap.geometry.camera import Camera, homogeneous
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.tables import BALL_TRACK, CameraPath, Positions
from pitchmap.thresholds import tuned

DIAMETER_M, USUAL_BOX = 0.22, 1.2  # a box is a little larger than its ball
BOOT_COST, CORNER_M = 1.0, 2.0
RESTART_COST = 4.0
USUAL_SPEED = 10.0
AT_REST_SPEED, AT_REST_COST = 0.6, 1.5  # litter lies still, so a ball at rest must look the part
FLIGHT_WINDOW_S = 0.3


@dataclass(frozen=True, eq=False)
class BallCandidates(Rows):
    frame: Ints
    box: Floats
    score: Floats
    odds: Floats  # log odds of being the ball
    in_a_corner: Bools  # where a ball waits for many seconds
    ray: Floats  # (n, 3): the direction from the camera, which panning does not change
    distance: Floats  # metres along the ray to the ground, or to the pitch's far side
    xy: Floats  # where the ray meets the ground

    @classmethod
    def none(cls) -> "BallCandidates":
        real, rows = np.zeros(0), np.zeros((0, 4))
        return cls(np.zeros(0, int), rows, real, real, np.zeros(0, bool), rows[:, :3], real, rows[:, :2])

    @classmethod
    def of(cls, frame: int, found: Detections, camera: Camera, pitch: Pitch) -> "BallCandidates":
        balls = found[found.is_ball]
        ray = unit(homogeneous(camera.undistort(centres(balls.box))) @ np.linalg.inv(camera.projection[:, :3]).T)
        furthest = np.linalg.norm(camera.position) + pitch.width / 2
        distance = np.minimum(-camera.position[2] / np.maximum(ray[:, 2], 1e-6), furthest)
        xy = camera.to_pitch(feet(balls.box))
        # Spots, spare balls and boots all look like the ball; their place or their size gives them away.
        suspect = pitch.on_a_spot(camera.to_pitch(centres(balls.box))) | ~pitch.contains(xy, 1.0)
        size = extents(balls.box).min(axis=1) / (camera.focal * DIAMETER_M / distance)
        odds = (
            logit(np.minimum(balls.score, 0.9))
            - logit(tuned().ball.even_score)
            - 1.2 * suspect
            - BOOT_COST * _in_front_of(balls, found, 0.75, 1)
        )
        odds -= 3 * np.maximum(np.abs(np.log(size / USUAL_BOX)) - 0.35, 0)
        in_a_corner = np.linalg.norm(np.abs(xy) - pitch.half_size, axis=1) < CORNER_M
        xy[_in_front_of(balls, found, 0, 0.7)] = np.nan  # held, chested or headed
        return cls(
            np.full(len(balls), frame),
            balls.box,
            balls.score,
            odds + 1.2 * (in_a_corner & suspect),
            in_a_corner,
            ray,
            distance,
            xy,
        )


def _in_front_of(balls: Detections, found: Detections, top: float, bottom: float) -> Bools:
    """Whether each ball lies in a band of someone's box, given in shares of its height from the top."""
    band = found.box[~found.is_ball & (found.score >= tuned().tracker.confident_score)]
    band[:, [1, 3]] = band[:, [1]] + extents(band)[:, 1:] * (top, bottom)
    return (intersections(balls.box, band) > 0.5 * extents(balls.box).prod(axis=1)[:, None]).any(axis=1)


def track_ball(candidates: BallCandidates, cameras: CameraPath, pitch: Pitch, step_s: float) -> Positions:
    """A ball in the air has a box and no position: the picture does not say how far away it is."""
    ball = candidates[_best_path(candidates, cameras, step_s)]
    if not len(ball):
        return Positions.none()
    time = cameras.time[ball.frame]
    xy = np.where((_in_flight(ball, time) | ~pitch.contains(ball.xy, 3.0))[:, None], np.nan, ball.xy)
    frame = np.arange(ball.frame[0], ball.frame[-1] + 1)
    following = np.searchsorted(ball.frame, frame)
    interpolated = ball.frame[following] != frame
    stint = cameras.stint[ball.frame]
    near = (time[following] - time[following - 1] <= tuned().ball.longest_fill_s) & (
        stint[following] == stint[following - 1]
    )
    hop = np.linalg.norm(ball.ray[following] - ball.ray[following - 1], axis=1) * ball.distance[following]
    keep = ~interpolated | (near & (hop <= tuned().ball.top_speed_m_s * (time[following] - time[following - 1])))
    values = np.column_stack(
        [np.interp(frame[keep], ball.frame, column) for column in (*xy.T, *ball.box.T, ball.score)]
    )
    track_id, facing = np.full(len(values), BALL_TRACK), np.full(len(values), np.nan)
    return Positions(frame[keep], track_id, values[:, :2], values[:, 2:6], values[:, 6], interpolated[keep], facing)


def _best_path(candidates: BallCandidates, cameras: CameraPath, step_s: float) -> Ints:
    time, stint = cameras.time[candidates.frame], cameras.stint[candidates.frame]
    reward = candidates.odds * step_s / 0.08
    total, came_from = np.zeros(len(time)), np.full(len(time), -1)
    best_so_far = np.full(len(time) + 1, -1)  # among the candidates before each index
    for index, (oldest, newest) in enumerate(
        zip(np.searchsorted(time, time - tuned().ball.longest_link_s), np.searchsorted(time, time), strict=True)
    ):
        leader = best_so_far[newest]
        options, sources = [(total[leader] if leader >= 0 else 0) - RESTART_COST], [leader]
        if newest > oldest:
            earlier = slice(oldest, newest)
            gap = time[index] - time[earlier]
            speed = (
                np.linalg.norm(candidates.ray[earlier] - candidates.ray[index], axis=1)
                * candidates.distance[index]
                / gap
            )
            linked = total[earlier] - 0.3 * speed / USUAL_SPEED * np.sqrt(gap / 0.08) - 2 * (gap - step_s)
            linked -= (AT_REST_COST * ~candidates.in_a_corner[index]) * (speed < AT_REST_SPEED) * step_s / 0.08
            linked[(speed > tuned().ball.top_speed_m_s) | (stint[earlier] != stint[index])] = -np.inf
            options.append(linked.max())
            sources.append(oldest + linked.argmax())
        total[index], came_from[index] = max(options) + reward[index], sources[int(np.argmax(options))]
        leader = best_so_far[index]
        best_so_far[index + 1] = index if total[index] > (total[leader] if leader >= 0 else 0) else leader
    path = [best_so_far[-1]]
    while path[-1] >= 0:
        path.append(came_from[path[-1]])
    return np.array(path[-2::-1], int)


def _in_flight(ball: BallCandidates, time: Floats) -> Bools:
    """Gravity bends a flying ball's path in the picture. Kicks and bounces bend it the other way."""
    flying = np.zeros(len(ball), bool)
    firsts, ends = np.searchsorted(time, time - FLIGHT_WINDOW_S), np.searchsorted(time, time + FLIGHT_WINDOW_S)
    for index, (first, end) in enumerate(zip(firsts, ends, strict=True)):
        if end - first >= 5:
            drop = ball.ray[first:end, 2] * ball.distance[index]
            flying[first:end] |= 2 * np.polyfit(time[first:end] - time[index], drop, 2)[0] > tuned().ball.falling_m_s2
    # Seen against the ground, a rising ball seems to race away.
    racing = np.linalg.norm(np.diff(ball.xy, axis=0), axis=1) > tuned().ball.fastest_roll_m_s * np.diff(time)
    racing &= np.diff(time) <= tuned().ball.longest_fill_s
    return flying | np.append(racing, False) | np.append(False, racing)
