"""Times as people write them."""

import re

from pitchmap.core.errors import PitchmapError


def read_time(text: str) -> float:
    """Seconds from 75.5, 1:15.5 or 0:01:15.5."""
    if not re.fullmatch(r"\d+(:[0-5]?\d){0,2}([.,]\d+)?", text.strip()):
        raise PitchmapError(f"{text!r} is not a time such as 90, 1:30 or 0:01:30")
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.replace(",", ".").split(":"))))


def minutes(seconds: float) -> str:
    return "{}:{:02d}".format(*divmod(int(seconds), 60))


def steps_in(seconds: float, step_s: float) -> int:
    """Rules are in seconds, so that they hold at any frame rate. This is how many steps one takes: at least one."""
    return max(round(seconds / step_s), 1)


def longest_step(step_s: float) -> float:
    """Between two analysed frames that follow each other: one may be a frame late."""
    return 1.6 * step_s
