"""A folder of matches: listing them, and adding one from files that the page sends."""

import json
import re
import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, NonNegativeInt

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import write_whole
from pitchmap.core.settings import Settings, read_pitch
from pitchmap.outputs.overlay.style import hex_colour, team_styles
from pitchmap.result.folder import DAMAGE, load_parts
from pitchmap.result.match import FORMAT_VERSION, Match
from pitchmap.result.names import LOCK_FILE, MATCH_FILE, RECIPE_FILE, UNFINISHED_FOLDER
from pitchmap.result.workspace import clear_workspace
from pitchmap.state.records import Record
from pitchmap.viewer.open_match import OpenMatch
from pitchmap.viewer.runs import Runs
from pitchmap.viewer.wording import sentence

ORDER_FILE, INPUT_FOLDER = ".pitchmap-added.json", "input"
MATCHES_KEPT_OPEN, LONGEST_NAME_BYTES, SPARE_ROOM = 3, 150, 1.5  # the evidence needs room too
NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
RESERVED_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


class Upload(Record):
    name: str
    size: NonNegativeInt


class Order(Record):
    """What the user has asked for."""

    name: str
    videos: Annotated[list[Upload], Field(min_length=1, max_length=100)]
    lineup: Upload | None = None
    pitch: str = ""
    on_deployment: bool = False

    @property
    def uploads(self) -> list[Upload]:
        return [*self.videos, *filter(None, [self.lineup])]


@dataclass(frozen=True)
class Deployment:
    """It comes from the command line, so the page chooses no address and sees no token."""

    address: str
    options: Sequence[str] = ()


class Library:
    def __init__(self, folder: Path, deployment: Deployment | None = None) -> None:
        if not folder.is_dir():
            raise PitchmapError(f"{folder} is not a folder")
        self.folder, self.deployment, self._runs = folder.absolute(), deployment, Runs()
        self._open: dict[str, OpenMatch] = {}
        self._lock = threading.RLock()

    def entries(self) -> list[dict[str, Any]]:
        """The latest first."""
        folders = sorted(filter(_is_a_match, self.folder.iterdir()), key=_added_at, reverse=True)
        return [{"name": one.name, "added": _added_at(one)} | self._entry(one) for one in folders]

    def match(self, name: str | None) -> OpenMatch:
        """Each holds its positions in memory, so only the last few stay open."""
        name = name or ""
        with self._lock:
            self._open[name] = match = self._open.pop(name, None) or OpenMatch(self._folder_of(name))
            for other in [*self._open][:-MATCHES_KEPT_OPEN]:
                self._open.pop(other).close()
            return match

    def add(self, order: Order) -> str:
        """Returns its name. Its files come next."""
        if order.pitch.lower().endswith(".toml"):
            raise PitchmapError("give the pitch as a layout and a size, such as 7v7:55x37")
        Settings.checked(read_pitch(order.pitch) if order.pitch else {})
        if order.on_deployment and not self.deployment:
            raise PitchmapError("this viewer knows no deployment")
        if len({_file_name(one.name).casefold() for one in order.uploads}) < len(order.uploads):
            raise PitchmapError("two of the files have the same name")
        needed, free = SPARE_ROOM * sum(one.size for one in order.uploads), shutil.disk_usage(self.folder).free
        if needed > free:
            raise PitchmapError(f"this match needs about {needed / 1e9:.1f} GB, and the disk has {free / 1e9:.1f} free")
        with self._lock:
            wanted = _file_name(order.name)
            names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
            folder = next(self.folder / name for name in names if not (self.folder / name).exists())
            (folder / INPUT_FOLDER).mkdir(parents=True)
            for upload in order.uploads:
                _path_of(upload, folder).touch()
            write_whole(folder / ORDER_FILE, order.model_dump_json().encode())
        return folder.name

    def receive(self, name: str, index: int, offset: int, content: bytes) -> None:
        """The next part of one of its files."""
        folder, uploads = self._folder_of(name), self._order(name).uploads
        with self._lock:
            path = _path_of(uploads[index], folder) if index < len(uploads) else None
            if not path or offset != path.stat().st_size or offset + len(content) > uploads[index].size:
                raise PitchmapError("the file has changed while it was being copied: add the match again")
            with path.open("ab") as file:
                file.write(content)

    def start(self, name: str) -> None:
        folder, order = self._folder_of(name), self._order(name)
        if not _has_its_files(order, folder):
            raise PitchmapError("not all of its files have been copied: remove it, and add it again")
        options = [f"--out={folder}", *([f"--pitch={order.pitch}"] if order.pitch else [])]
        options += [f"--roster={_path_of(order.lineup, folder)}"] if order.lineup else []
        if order.on_deployment:
            if not self.deployment:
                raise PitchmapError("it was sent to a deployment, and this viewer was started without one")
            options += [f"--server={self.deployment.address}", *self.deployment.options]
        videos = [str(_path_of(video, folder)) for video in order.videos]
        with self._lock:
            self._runs.start(name, [*options, "--", *videos], is_local=not order.on_deployment)

    def stop(self, name: str) -> None:
        self._runs.stop(name)

    def remove(self, name: str) -> None:
        """Only one that was added here and never finished, and of that only pitchmap's own files."""
        folder, order = self._folder_of(name), self._order(name)
        self._runs.stop(name)
        if (folder / MATCH_FILE).exists():
            raise PitchmapError("it has been analysed: to remove it, delete its folder")
        self._runs.by_name.pop(name, None)
        clear_workspace(folder / UNFINISHED_FOLDER)
        for path in (*(_path_of(one, folder) for one in order.uploads), folder / ORDER_FILE, folder / LOCK_FILE):
            path.unlink(missing_ok=True)
        for emptied in (folder / INPUT_FOLDER, folder):
            with suppress(OSError):  # it holds something of the user's
                emptied.rmdir()

    def close(self) -> None:
        self._runs.close()
        for match in self._open.values():
            match.close()

    def _folder_of(self, name: str) -> Path:
        found = next((one for one in self.folder.iterdir() if one.name == name and _is_a_match(one)), None)
        if not found:
            raise PitchmapError("there is no such match in this folder")
        return found

    def _order(self, name: str) -> Order:
        path = self._folder_of(name) / ORDER_FILE
        if not path.exists():
            raise PitchmapError("this match was not added here")
        return Order.model_validate_json(path.read_bytes())

    def _entry(self, folder: Path) -> dict[str, Any]:
        run = self._runs.by_name.get(folder.name)
        try:
            if (folder / MATCH_FILE).exists():
                return _finished(folder, (folder / MATCH_FILE).stat().st_mtime_ns)
            if not (folder / ORDER_FILE).exists():
                return {"state": "elsewhere"}
            order = self._order(folder.name)
        except (PitchmapError, *DAMAGE):
            return {"state": "damaged"}
        state = "stopped" if _has_its_files(order, folder) else "copying"
        entry: dict[str, Any] = {"state": state, "remote": order.on_deployment}
        if run:
            problem = sentence(run.problem.replace(str(folder / INPUT_FOLDER / "x")[:-1], ""))
            entry |= {"state": run.doing, "share": run.share, "secondsLeft": run.seconds_left}
            entry |= {"problem": problem} if run.doing == "failed" else {}
        return entry


def _stored_match(folder: Path) -> dict[str, Any]:
    stored = json.loads((folder / MATCH_FILE).read_bytes())
    stored.pop("checksum", None)
    return stored if stored["format_version"] == FORMAT_VERSION else load_parts(folder)[0].match.model_dump()


@lru_cache(1000)  # the list is asked for every second
def _finished(folder: Path, written_at: int) -> dict[str, Any]:
    match = Match.model_validate(_stored_match(folder))
    return {
        "state": "ready",
        "teams": [
            {"name": name, "label": style.label, "colour": hex_colour(style.colour)}
            for name, style in team_styles(match).items()
        ],
        "seconds": sum(source.frames / source.frame_rate for source in match.sources),
        "layout": match.pitch.layout,
        "imported": match.is_imported,
        "grades": {name: verdict.grade for name, verdict in match.verdicts.items()},
    }


def _is_a_match(folder: Path) -> bool:
    with suppress(OSError):
        return any((folder / name).is_file() for name in (MATCH_FILE, ORDER_FILE, f"{UNFINISHED_FOLDER}/{RECIPE_FILE}"))
    return False


def _added_at(folder: Path) -> float:
    return next(path for path in (folder / ORDER_FILE, folder / MATCH_FILE, folder) if path.exists()).stat().st_mtime


def _file_name(wanted: str) -> str:
    """One that every system takes, and that stays inside its folder."""
    name = NOT_IN_FILE_NAMES.sub("-", wanted).encode(errors="replace")[-LONGEST_NAME_BYTES:].decode(errors="ignore")
    name = name.strip(". ") or "Match"
    return f"_{name}" if RESERVED_BY_WINDOWS.fullmatch(name) else name


def _path_of(upload: Upload, folder: Path) -> Path:
    return folder / INPUT_FOLDER / _file_name(upload.name)


def _has_its_files(order: Order, folder: Path) -> bool:
    paths = ((_path_of(one, folder), one.size) for one in order.uploads)
    return all(path.exists() and path.stat().st_size == size for path, size in paths)
