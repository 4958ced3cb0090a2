"""Ninety minutes: five of a synthetic broadcast, over and over, so that each minute asks as much as the first five."""

import time
from pathlib import Path

from clips import looped
from costs import command

from pitchmap.synthetic.director import FRAME_RATE
from pitchmap.synthetic.match import VIDEO_FILE, SyntheticMatch
from pitchmap.video.soccernet import LABELS_FILE

FIVE_MINUTES = Path("results/synthetic-five-minutes")  # kept between runs: drawing takes longer than analysing
LENGTH_S, ROUNDS = 300, 18


def five_minutes() -> Path:
    if not (FIVE_MINUTES / LABELS_FILE).exists():
        SyntheticMatch(11, broadcast=True).write(FIVE_MINUTES, LENGTH_S, overwrite=True, progress=True)
    return FIVE_MINUTES


def whole_match_figures(out: Path) -> dict[str, float]:
    """Leaves the results in `out`, as five and ninety."""
    five = command("run", five_minutes(), "--out", out / "five")[1]
    video = looped(FIVE_MINUTES / VIDEO_FILE, out / "ninety.mp4", ROUNDS)
    ninety, evidence = command("run", video, "--out", out / "ninety")[1], [*(out / "ninety" / "evidence").iterdir()]
    return ninety | {
        "seconds after the last frame": time.time() - max(file.stat().st_mtime for file in evidence),
        "frames/s": ROUNDS * LENGTH_S * FRAME_RATE / ninety["seconds"],
        "time per frame over five minutes'": ninety["seconds"] / ROUNDS / five["seconds"],
        "five minutes' peak memory, MB": five["peak memory, MB"],
        "evidence, MB a minute": sum(file.stat().st_size for file in evidence) / 1e6 / (ROUNDS * LENGTH_S / 60),
    }
