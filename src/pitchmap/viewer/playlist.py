"""A match's playlist, kept in its folder, and its export as one video."""

import shutil
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import checksum, write_whole
from pitchmap.outputs.clips import Clip, write_reel
from pitchmap.result.names import TRACKS_FILE
from pitchmap.result.result import Result
from pitchmap.state.records import Record
from pitchmap.viewer.wording import sentence

PLAYLIST_FILE, MOST_CLIPS = ".pitchmap-playlist.json", 2000


class _Stored(Record):
    tracks: str  # the checksum of those whose ids the drawings have
    clips: Annotated[list[Clip], Field(max_length=MOST_CLIPS)]


class _Stopped(Exception):
    pass


class Playlist:
    def __init__(self, folder: Path) -> None:
        self._path, self.lock = folder / PLAYLIST_FILE, threading.Lock()
        self.export: Export | None = None

    def version(self) -> str:
        return checksum(self._path.read_bytes())[:16] if self._path.exists() else "none"

    def clips(self, raw: Result, track_ids: set[int]) -> list[Clip]:
        """A drawing is left out while its player is gone, and once the tracks have been made anew."""
        if not self._path.exists():
            return []
        try:
            stored = _Stored.model_validate_json(self._path.read_bytes())
        except ValidationError as error:
            raise PitchmapError(f"the playlist is damaged: remove {self._path}") from error
        known = track_ids if stored.tracks == _tracks_of(raw) else set()
        return [
            Clip(clip.start, clip.end, clip.title, [one for one in clip.drawings if known.issuperset(one.track_ids)])
            for clip in stored.clips
        ]

    def store(self, clips: Sequence[Clip], raw: Result) -> None:
        if len(clips) > MOST_CLIPS:
            raise PitchmapError(f"a playlist holds up to {MOST_CLIPS} clips")
        write_whole(self._path, _Stored(tracks=_tracks_of(raw), clips=[*clips]).model_dump_json(indent=1).encode())

    def start_export(self, result: Result, clips: Sequence[Clip]) -> None:
        """In the place of the last one."""
        self.close()
        self.export = Export(result, clips)

    def close(self) -> None:
        if export := self.export:
            self.export = None
            export.discard()


class Export:
    def __init__(self, result: Result, clips: Sequence[Clip]) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="pitchmap-"), "playlist.mp4")
        self._share, self._problem, self._is_wanted = 0.0, "", True
        self._thread = threading.Thread(target=self._write, args=(result, clips), daemon=True)
        self._thread.start()

    def state(self) -> dict[str, Any]:
        has_ended = not self._thread.is_alive()
        is_ready = has_ended and self.path.exists()
        problem = self._problem or "The video could not be made." * (has_ended and not is_ready)
        return {"share": round(self._share, 2), "ready": is_ready, "problem": problem}

    def discard(self) -> None:
        self._is_wanted = False
        self._thread.join()
        shutil.rmtree(self.path.parent, ignore_errors=True)

    def _write(self, result: Result, clips: Sequence[Clip]) -> None:
        def progress(share: float) -> None:
            self._share = share
            if not self._is_wanted:
                raise _Stopped

        try:
            write_reel(result, clips, self.path, progress)
        except (PitchmapError, OSError, _Stopped) as error:
            self._problem = sentence(error)


def _tracks_of(raw: Result) -> str:
    return raw.match.files.get(TRACKS_FILE, "")
