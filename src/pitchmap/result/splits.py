"""A SoccerNet split's results: a folder for each sequence, and a list of them."""

from pathlib import Path

SEQUENCES_FILE = "pitchmap-sequences.txt"


def is_split_result(folder: Path) -> bool:
    return (folder / SEQUENCES_FILE).is_file()


def result_folders(folder: Path) -> list[Path]:
    return [folder / name for name in (folder / SEQUENCES_FILE).read_text(encoding="utf-8").splitlines()]
