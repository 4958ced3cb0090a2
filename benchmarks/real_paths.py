"""Real play with the ball's height, as tracking tables that the synthetic match can film."""

from pathlib import Path

import kloppy
import measures
import pandas as pd
import pyarrow as pa
from kloppy import hawkeye

from pitchmap.ball.candidates import BALL_RADIUS_M

KLOPPY_FILES = Path(kloppy.__file__).parent / "tests" / "files"
HAWKEYE_MINUTES = "hawkeye_1_1", "hawkeye_2_46"
SKILLCORNER = measures.DATA / "tracking" / "skillcorner"
SKILLCORNER_FOR_TUNING, SKILLCORNER_FOR_SCORING = ("1925299", "1953632"), ("1996435", "2006229")


def hawkeye_minute(name: str) -> pa.Table:
    """Measured by many cameras at 50 frames/s. Its height is the ball's centre's."""
    ball, players = (KLOPPY_FILES / f"{name}.football.samples.{part}" for part in ("ball", "centroids"))
    dataset, rows = hawkeye.load(ball, players, coordinates="hawkeye"), []
    for frame in dataset.frames:
        time, point = frame.timestamp.total_seconds(), frame.ball_coordinates
        if point:
            rows.append((time, "ball", None, 0, point.x, -point.y, point.z - BALL_RADIUS_M))
        for player, data in frame.players_data.items():
            team = "AB"[player.team == dataset.metadata.teams[1]]
            rows.append((time, "player", team, int(player.jersey_no), data.coordinates.x, -data.coordinates.y, 0.0))
    return pa.table(pd.DataFrame(rows, columns=["time", "role", "team", "number", "x", "y", "z"]))


def skillcorner_spells(match: str, seconds: float, count: int) -> list[pa.Table]:
    """The first stretches of play in which the ball is seen nearly throughout.

    SkillCorner estimates it from broadcasts at 10 frames/s. Players are known only where a possession starts or ends.
    """
    ball, players = (
        pd.read_parquet(SKILLCORNER / match / f"{name}.parquet").query("period == 1") for name in ("ball", "snapshots")
    )
    ends = pd.read_csv(SKILLCORNER / match / "possessions.csv").query("period == 1")
    ends = ends.assign(time=ends["end_time"], x=ends["end_x"], y=ends["end_y"], role="player")[players.columns]
    players, spells, start = pd.concat([ends, players]), [], 0.0
    while len(spells) < count and start < ball["time"].max():
        spell = ball[ball["time"].between(start, start + seconds)]
        is_good = len(spell) >= 10 * seconds and spell["in_play"].all() and spell["seen"].mean() > 0.85
        if is_good:
            own = spell.assign(role="ball", number=0, z=spell["z"] - BALL_RADIUS_M)[
                ["time", "role", "number", "x", "y", "z"]
            ]
            spells.append(
                pa.table(
                    pd.concat(
                        [own, players[players["time"].between(start - 5, start + seconds + 5)]], ignore_index=True
                    )
                )
            )
        start += seconds if is_good else 2
    return spells
