"""The names in a result folder that are pitchmap's. Anything else there is the user's, and is never touched."""

import re
from pathlib import Path

MATCH_FILE, CORRECTIONS_FILE = "match.json", "corrections.json"
TRACKS_FILE, CAMERAS_FILE, FRAMES_FILE, EVENTS_FILE = (
    "tracks.parquet",
    "cameras.parquet",
    "frames.parquet",
    "events.parquet",
)
TABLE_FILES = TRACKS_FILE, CAMERAS_FILE, FRAMES_FILE, EVENTS_FILE
EVIDENCE_FOLDER = "evidence"
UNFINISHED_FOLDER, RECIPE_FILE, REQUEST_FILE = "unfinished", "recipe.txt", "request.txt"
LIVE_FILE, LIVE_JOB_FILE = "live.json", "live-job.json"
INCOMING_FOLDER, LOCK_FILE, DERIVED_FILE = ".pitchmap-incoming", ".pitchmap.lock", ".pitchmap-derived.json"
SEGMENT = rf"{EVIDENCE_FOLDER}/\d{{6}}\.npz"


def is_part(name: str) -> bool:
    """Of a finished result, by its path in the folder."""
    return name in (MATCH_FILE, *TABLE_FILES) or bool(re.fullmatch(SEGMENT, name))


def parts_in(folder: Path) -> list[str]:
    """With match.json last, since it marks a finished result."""
    segments = sorted(f"{EVIDENCE_FOLDER}/{path.name}" for path in folder.glob(f"{EVIDENCE_FOLDER}/*.npz"))
    return [name for name in (*segments, *TABLE_FILES, MATCH_FILE) if is_part(name) and (folder / name).exists()]


def is_own_file(path: Path) -> bool:
    """Whether a result, finished or not, has or may get a file there."""
    for folder in path.parents[:3]:
        if (folder / MATCH_FILE).exists() or (folder / UNFINISHED_FOLDER / RECIPE_FILE).exists():
            name = path.relative_to(folder).as_posix().lower().removeprefix(f"{UNFINISHED_FOLDER}/")
            if (
                is_part(name)
                or name in (CORRECTIONS_FILE, RECIPE_FILE, REQUEST_FILE, LIVE_FILE, LIVE_JOB_FILE)
                or name.startswith(".pitchmap")
            ):
                return True
    return False
