"""A result that the viewer has open. Every change names the version that it was made on."""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pitchmap.analysis.corrected import editor_of
from pitchmap.core.errors import PitchmapError
from pitchmap.result.corrections import Correction, parse_corrections, with_kits
from pitchmap.result.editor import Editor
from pitchmap.result.folder import load_parts
from pitchmap.result.footage import footage_of
from pitchmap.result.names import CORRECTIONS_FILE
from pitchmap.result.replacing import Version, alone_in, version_of
from pitchmap.result.requests import Request, apply_requests
from pitchmap.result.result import Result
from pitchmap.state.identities import kit_colours
from pitchmap.video.footage import Inputs
from pitchmap.viewer.findings import Follower
from pitchmap.viewer.losses import losses
from pitchmap.viewer.marking import MosaicForMarks
from pitchmap.viewer.playback import Playback
from pitchmap.viewer.playlist import Playlist

EDITORS_KEPT = 12  # so that undoing need not replay the corrections before


class OutOfDate(PitchmapError):
    """The page has asked for a change to something that it has not seen as it is now."""

    def __init__(self) -> None:
        super().__init__("this match has just been changed elsewhere, so nothing was saved: check it, and try again")


class NeedsConsent(PitchmapError):
    """The change would cost something that the user may not expect."""


class Solved:
    """All that stays the same from one correction to the next."""

    def __init__(self, raw: Result, moved_to: Inputs | None) -> None:
        self.raw, self.follower, self.mosaic = raw, Follower(raw), MosaicForMarks(raw)
        self.playback: Playback | None = None
        self.video_problem: PitchmapError | None = None
        self.editors = deque[Editor](maxlen=EDITORS_KEPT)
        if not raw.match.is_imported or moved_to:
            try:
                self.playback = Playback(raw, footage_of(raw, moved_to))
            except PitchmapError as error:
                self.video_problem = error

    def editor_for(self, corrections: Sequence[Correction]) -> Editor:
        earlier = [one for one in [*self.editors] if one.corrections == corrections[: len(one.corrections)]]
        nearest = max(earlier, key=lambda one: len(one.corrections), default=None)
        editor = nearest.branch() if nearest else editor_of(self.raw, [])
        for correction in corrections[len(editor.corrections) :]:
            editor.apply(correction)
        self.editors.append(editor)
        return editor


@dataclass(frozen=True)
class Snapshot:
    """It never changes, so a request reads it without a lock."""

    version: Version
    solved: Solved
    editor: Editor

    def result(self) -> Result:
        return self.editor.branch().finished()


class OpenMatch:
    def __init__(self, folder: Path, moved_to: Inputs | None = None) -> None:
        self.folder, self._moved_to, self.playlist = folder, moved_to, Playlist(folder)
        self._reading, self._writing = threading.Lock(), threading.Lock()
        self._snapshot: Snapshot | None = None

    def now(self) -> Snapshot:
        """Read again whenever its files change, whoever changed them."""
        with self._reading:
            version = version_of(self.folder)
            if not self._snapshot or self._snapshot.version != version:
                self._snapshot = self._read(version)
                self._snapshot.solved.follower.follow(self._snapshot.editor.corrections)
            return self._snapshot

    def correct(self, version: str, requests: Sequence[Request], consented: bool) -> list[Correction]:
        """Returns the corrections that they became."""
        with self._changing(version) as seen:
            editor = seen.editor.branch()
            apply_requests(editor, requests)
            if not consented and (costs := losses(seen.editor, editor)):
                raise NeedsConsent(" ".join(costs))
            added = editor.corrections[len(seen.editor.corrections) :]
            seen.solved.editors.append(editor)
            self._store(seen, seen.editor.corrections, added)
            return added

    def revise(self, version: str, remove: Sequence[Correction], add: Sequence[Correction]) -> None:
        """By what they say and not by their place, so that a tab takes back only its own."""
        with self._changing(version) as seen:
            latest_first = seen.editor.corrections[::-1]
            for correction in remove:
                if correction not in latest_first:
                    raise PitchmapError("that has already been undone elsewhere")
                latest_first.remove(correction)
            self._store(seen, latest_first[::-1], add)

    def close(self) -> None:
        self.playlist.close()
        if self._snapshot:
            self._snapshot.solved.follower.stop()

    @contextmanager
    def _changing(self, version: str) -> Iterator[Snapshot]:
        with self._writing, alone_in(self.folder):
            if str((seen := self.now()).version) != version:
                raise OutOfDate
            yield seen

    def _store(self, seen: Snapshot, kept: Sequence[Correction], added: Sequence[Correction]) -> None:
        from pitchmap.pipeline.redo import revise  # with every stage, which opening a match need not wait for

        revise(self.folder, seen.solved.raw, kept, added)

    def _read(self, version: Version) -> Snapshot:
        last, path = self._snapshot, self.folder / CORRECTIONS_FILE
        if last and last.version.solved == version.solved:
            solved, corrections = last.solved, parse_corrections(path.read_bytes(), path) if path.exists() else []
        else:
            raw, corrections = load_parts(self.folder)
            solved = Solved(raw, self._moved_to)
            if last:
                last.solved.follower.stop()
        return Snapshot(version, solved, solved.editor_for(with_kits(corrections, kit_colours(solved.raw.match.teams))))
