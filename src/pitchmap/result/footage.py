"""Finding the video that a result was made from."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from pitchmap.calibration.paint import find_paint
from pitchmap.calibration.snap import support
from pitchmap.core.errors import PitchmapError
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.result.folder import amend_match
from pitchmap.result.match import SourceRecord
from pitchmap.result.migrations import Stored
from pitchmap.result.replacing import alone_in
from pitchmap.result.result import Result
from pitchmap.video.footage import Inputs, open_footage
from pitchmap.video.picture import working_size
from pitchmap.video.source import Source

MOST_FRAMES_SEARCHED, KEPT_COVER = 250, 0.7


def footage_of(result: Result, moved_to: Inputs | None) -> list[Source]:
    """If it has moved and proves to be the same, the result remembers where it is now."""
    result.match.require_video("watching or drawing it")
    records = result.match.sources
    paths = [Path(record.path) for record in records]
    if moved_to is None and (gone := [path for path in paths if not path.exists()]):
        raise PitchmapError(f"{gone[0]} is no longer there: say where it is with --source")
    sources = open_footage(moved_to or paths, result.match.settings)
    if len(sources) != len(records):
        raise PitchmapError(f"this result was made from {len(records)} files, not {len(sources)}")
    for source, record in zip(sources, records, strict=True):
        if not _is_recorded(source, record, result):
            raise PitchmapError(
                f"{source.path} is not the video that this result was made from ({Path(record.path).name})"
            )
    if result.folder and paths != [source.path for source in sources]:
        _remember(result.folder, records, sources)
    return sources


def _is_recorded(source: Source, record: SourceRecord, result: Result) -> bool:
    if record.fingerprint:
        return source.fingerprint == record.fingerprint
    if source.size != (record.width, record.height):
        return False
    return source.file_bytes == record.file_bytes or _shows_the_same(source, record, result)


def _shows_the_same(source: Source, record: SourceRecord, result: Result) -> bool:
    """Before format 3 there was no fingerprint, so an early frame must have its paint where the camera has it."""
    early = result.cameras[record.first_frame : record.first_frame + min(record.frames, MOST_FRAMES_SEARCHED)]
    index = int(early.confidence.argmax())
    camera = early.camera(index, result.size)
    if camera is None:
        return record.file_bytes is None
    frame = next(islice(source.frames(), index, None), None)
    if frame is None:
        return False
    paint = find_paint(frame.picture(source.size), DEFAULTS.evidence)
    borne_out = support(camera.resized(working_size(result.size)), paint, result.pitch, DEFAULTS.camera)[0]
    return bool(borne_out.covered >= KEPT_COVER * early.confidence[index])


def _remember(folder: Path, records: list[SourceRecord], sources: list[Source]) -> None:
    def amend(match: Stored) -> None:
        for stored, record, source in zip(match["sources"], records, sources, strict=False):
            if (stored["path"], stored.get("fingerprint")) == (record.path, record.fingerprint):
                stored["path"] = str(source.path)

    # A result that is busy or read-only can be watched all the same.
    with suppress(PitchmapError, OSError), alone_in(folder):
        amend_match(folder, amend)
