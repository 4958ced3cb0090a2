"""A synthetic half of 45 minutes, with close-ups, replays, substitutions and fading light."""

import json
import re
from pathlib import Path

import numpy as np
from costs import command

import pitchmap
from pitchmap.synthetic.director import FRAME_RATE
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.video.soccernet import LABELS_FILE

HALF = Path("results/synthetic-half")  # kept between runs: drawing it takes longer than analysing it
HALF_S, CLIP_S, CLIP_STARTS = 2700, 30, range(150, 2700, 480)


def synthetic_half() -> Path:
    if not (HALF / LABELS_FILE).exists():
        SyntheticMatch(1, broadcast=True).write(HALF, HALF_S, overwrite=True, progress=True)
    return HALF


def score_of_the_half(out: Path) -> dict[str, float]:
    command("run", synthetic_half(), "--out", out / "half")
    scores, cost = command("evaluate", out / "half", HALF, "--json")
    figures = {f"{level} GS-HOTA of the half": score["gs_hota"] for level, score in json.loads(scores).items()}
    clips = clips_score(out)
    return figures | {
        "full GS-HOTA of its clips": clips,
        "points below its clips": clips - figures["full GS-HOTA of the half"],
        "evaluate, seconds": cost["seconds"],
        "evaluate's memory, MB": cost["peak memory, MB"],
    }


def clips_score(out: Path) -> float:
    """The mean of stretches that are each run on their own."""
    with (HALF / LABELS_FILE).open() as file:
        head, *lines = (line.rstrip(",\n") for line in file)
    frames, scores = np.array([int(re.search(r'"image_id": "\d{4}(\d{6})', line)[1]) for line in lines[:-1]]) - 1, []
    for start in CLIP_STARTS:
        first, end = start * FRAME_RATE, (start + CLIP_S) * FRAME_RATE
        labels = json.loads(head + ",".join(lines[slice(*np.searchsorted(frames, (first, end)))]) + "]}")
        (out / "clip.json").write_text(json.dumps(labels | {"images": labels["images"][:end]}))
        result = pitchmap.run(HALF, out / f"clip-{start}", pitchmap.Settings(start=start, end=start + CLIP_S))
        scores.append(pitchmap.evaluate(result, out / "clip.json")["full"].gs_hota)
    return float(np.mean(scores))
