"""How SoccerNet lays out a sequence and names its images."""

import configparser
import mmap
import re
from collections.abc import Mapping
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


def tracking_facts(sequence: Path) -> Mapping[str, str]:
    """What a SoccerNet Tracking sequence says of itself; nothing for any other folder."""
    info = configparser.ConfigParser(strict=False, interpolation=None)
    info.read([sequence / "seqinfo.ini", sequence / "gameinfo.ini"], encoding="utf-8")
    return info["Sequence"] if info.has_section("Sequence") else {}


def described_tracks(sequence: Path) -> dict[int, str]:
    """Each as in "player team left;10", "referee;main" or "ball;1"."""
    return {
        int(key.split("_")[1]): text for key, text in tracking_facts(sequence).items() if key.startswith("trackletid_")
    }


def shirt_number(text: str | None) -> int | None:
    """SoccerNet gives a letter where it never saw the number."""
    return int(text) if text and text.strip().isdigit() and 0 < int(text) < 100 else None


def sequence_name(source: Path) -> str:
    """The SoccerNet sequence's that a video or folder of frames is in, or else its own without the suffix."""
    in_sequence = source.name == FRAMES_FOLDER or (source.parent / LABELS_FILE).exists()
    return source.parent.name if in_sequence else source.stem
