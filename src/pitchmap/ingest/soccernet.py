"""How SoccerNet lays out a sequence and names its images."""

import mmap
import re
from pathlib import Path

LABELS_FILE = "Labels-GameState.json"
FRAMES_FOLDER = "img1"
SPLIT_DIGITS = {"train": 1, "valid": 2, "test": 3, "challenge": 4}
NO_SEQUENCE = "0000"  # the evaluator renumbers ids that are not ten characters long


def labelled_prefix(labels: Path) -> str | None:
    """What precedes the frame number in a label file's image ids. A half's labels are too large to parse for it."""
    if not labels.is_file() or not labels.stat().st_size:
        return None
    with labels.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
        found = re.search(rb'"image_id"\s*:\s*"(\w*)\d{6}"', text)
        return found[1].decode() if found else None


def image_id_prefix(sequence: Path) -> str:
    """From the sequence's labels, or else from a path such as test/SNGS-116."""
    labelled = labelled_prefix(sequence / LABELS_FILE)
    if labelled is not None:
        return labelled
    clip = re.fullmatch(r"SNGS-(\d{3})", sequence.name)
    split = SPLIT_DIGITS.get(sequence.parent.name.lower())
    return f"{split}{clip[1]}" if clip and split else NO_SEQUENCE


def sequences_in(split: Path) -> list[Path]:
    return sorted({part.parent for name in (FRAMES_FOLDER, LABELS_FILE) for part in split.glob(f"*/{name}")})


def is_split(folder: Path) -> bool:
    return not (folder / FRAMES_FOLDER).exists() and not (folder / LABELS_FILE).exists() and bool(sequences_in(folder))


def image_id(prefix: str, frame: int) -> str:
    return f"{prefix}{frame + 1:06d}"
