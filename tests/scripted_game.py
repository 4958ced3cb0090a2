"""Half a minute of made-up tracking data, whose events are known."""

import numpy as np
import pandas as pd

import pitchmap

RATE = 10
# From the back, for the team on the left.
FOUR_FOUR_TWO = [(-48, 0), *((x, y) for x in (-30, -16) for y in (-21, -7, 7, 21)), (-3, -5), (-3, 5)]
# Each is a time and a place that the ball goes to in a straight line, or None from when it is dead.
SCRIPT = [
    (0, (0, 0)),
    (1, (0, 0)),
    (2.5, (-16, 7)),
    (4, (-16, 7)),
    (6, (16, 21)),
    (7, (16, 21)),
    (8.5, (20, 35)),
    (8.6, None),
    (14, (20, 34)),
    (15.5, (30, 10)),
    (16.5, (30, 10)),
    (17.5, (53, 2)),
    (17.6, None),
    (30, (0, 0)),
    (31, (0, 0)),
    (32.5, (16, 7)),
    (34, (16, 7)),
]
RUNS = {("A", 10): [(0, (-0.4, 0)), (3, (-0.4, 0)), (12, (20, 34.3)), (15, (20, 34.3)), (28, (-3, -5))],
        ("A", 11): [(3, (-3, 5)), (14, (29.6, 10)), (17, (29.6, 10)), (28, (-3, 5))],
        ("B", 10): [(20, (3, 5)), (28, (0.4, 0))]}  # fmt: skip


def along(points, time):
    times, places = zip(*((at, place or (np.nan, np.nan)) for at, place in points), strict=True)
    return np.column_stack([np.interp(time, times, axis) for axis in np.transpose(places)])


def scripted(rate=RATE):
    """A kick-off, a pass that is cut out, a ball put out, a throw-in, a goal and the next kick-off."""
    time, parts = np.round(np.arange(0, 34, 1 / rate), 3), []
    for team, side in (("A", 1), ("B", -1)):
        for number, place in enumerate(FOUR_FOUR_TWO, 1):
            x, y = along(RUNS.get((team, number), [(0, (side * place[0], place[1]))]), time).T
            parts.append(pd.DataFrame({"time": time, "role": "player", "team": team, "number": number, "x": x, "y": y}))
    x, y = along(SCRIPT, time).T
    parts.append(pd.DataFrame({"time": time, "role": "ball", "x": x, "y": y}))
    return pd.concat(parts).dropna(subset="x").sort_values("time", kind="stable")


def imported(table, folder):
    table.to_csv(folder / "in.csv", index=False)
    return pitchmap.import_tracking(folder / "in.csv", folder / "result", overwrite=True)
