"""Which camera is on air: the main one on its tripod, and for a broadcast also close-ups and replays."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.geometry.camera import Camera, Size
from pitchmap.synthetic.play import Moment

FRAME_RATE = 25
TRIPOD = np.array([0.0, 66.0, -17.0])
TOUCHLINE_CAMERA = np.array([8.0, 39.0, -2.0])
REPLAY_CAMERAS = np.array([[-38.0, 48.0, -12.0], [38.0, 48.0, -12.0], [66.0, 6.0, -14.0]])
LIVE_S, CLOSE_UP_S, REPLAY_S = (15, 70), (3, 6), (5, 10)
CLOSE_UP_SPAN_M, REPLAY_SPAN_M = 7.0, 32.0

OnAir = tuple[Moment, Camera, bool]  # and whether it is live play from the main camera


def main_camera(moments: Iterator[Moment], size: Size) -> Iterator[OnAir]:
    for frame, (moment, aim) in enumerate(following(moments, np.array([-6.0, -3.0]))):
        yield moment, _framed(TRIPOD, aim, 42 + 5 * np.sin(frame / FRAME_RATE / 3), size), True


def broadcast(live: Iterator[OnAir], size: Size, rng: np.random.Generator) -> Iterator[OnAir]:
    """Play goes on unseen while another camera is on."""
    recent: deque[Moment] = deque(maxlen=REPLAY_S[1] * FRAME_RATE)

    def for_about(seconds: tuple[int, int]) -> Iterator[OnAir]:
        return islice(live, round(rng.uniform(*seconds) * FRAME_RATE))

    while True:
        for on_air in for_about(LIVE_S):
            recent.append(on_air[0])
            yield on_air
        if rng.random() < 0.5:
            athlete = np.linalg.norm(recent[-1].xy - recent[-1].ball, axis=1).argmin()
            for moment, *_ in for_about(CLOSE_UP_S):
                # Aimed beyond the feet, so that the chest is in the middle.
                aim = TOUCHLINE_CAMERA[:2] + 1.8 * (moment.xy[athlete] - TOUCHLINE_CAMERA[:2])
                yield moment, _framed(TOUCHLINE_CAMERA, aim, 1.8 * CLOSE_UP_SPAN_M, size), False
        else:
            position, again = rng.choice(REPLAY_CAMERAS), following(iter([*recent]), recent[0].ball * (0.9, 0.5))
            for _, (moment, aim) in zip(for_about(REPLAY_S), again, strict=False):
                yield moment, _framed(position, aim, REPLAY_SPAN_M, size), False


def following(moments: Iterator[Moment], aim: Floats) -> Iterator[tuple[Moment, Floats]]:
    velocity = np.zeros(2)
    for moment in moments:
        velocity += (1.5 * (moment.ball * (0.9, 0.5) - (0, 4) - aim) - 2.4 * velocity) / FRAME_RATE
        aim = aim + velocity / FRAME_RATE
        yield moment, aim


def _framed(position: Floats, aim: Floats, span_m: float, size: Size) -> Camera:
    return Camera.looking_at(position, aim, size[0] * float(np.linalg.norm(position - (*aim, 0))) / span_m, size)
