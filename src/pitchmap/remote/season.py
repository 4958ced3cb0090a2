"""A folder of matches."""

from dataclasses import dataclass
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings, read_config
from pitchmap.video.images import counting_order

VIDEO_SUFFIXES = {
    ".avi",
    ".m2ts",
    ".m4v",
    ".mkv",
    ".mov",
    ".mp4",
    ".mpeg",
    ".mpg",
    ".mts",
    ".mxf",
    ".ts",
    ".webm",
    ".wmv",
}


@dataclass(frozen=True)
class SeasonMatch:
    name: str
    videos: list[Path]
    config: Path  # it need not exist

    def settings(self, shared: Settings) -> Settings:
        return shared.changed(read_config(self.config)) if self.config.is_file() else shared


def matches_in(folder: Path) -> list[SeasonMatch]:
    """Each video is a match, and so is each folder of videos. NAME.toml beside either holds its own settings."""
    if not folder.is_dir():
        raise PitchmapError(f"{folder} is not a folder")
    found: dict[str, SeasonMatch] = {}
    for path in _in_order(folder):
        name, files = (path.name, _in_order(path)) if path.is_dir() else (path.stem, [path])
        if videos := [file for file in files if file.suffix.lower() in VIDEO_SUFFIXES and file.is_file()]:
            if name.casefold() in found:
                raise PitchmapError(f"two matches in {folder} are named {name}: rename one")
            found[name.casefold()] = SeasonMatch(name, videos, folder / f"{name}.toml")
    if not found:
        raise PitchmapError(f"{folder} holds no video, and no folder of videos")
    return [*found.values()]


def _in_order(folder: Path) -> list[Path]:
    """Counting order, so that part 2 comes before part 10."""
    visible = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(visible, key=counting_order)
