"""A whole run in one process: a source in, a result folder out."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import cv2
from threadpoolctl import threadpool_limits

from pitchmap import __version__
from pitchmap.arrays import group_rows
from pitchmap.camera.landmarks import read_landmarks
from pitchmap.evidence.gather import analysed_frames, gather
from pitchmap.evidence.observer import Networks, Observer
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.network import MODEL_NAMES, ModelFiles
from pitchmap.ingest.source import Source, frame_files, open_source
from pitchmap.progress import with_progress
from pitchmap.reconstruct import GameState, reconstruct
from pitchmap.result.folder import EVIDENCE_FOLDER, Result, load
from pitchmap.result.match import Match, PitchRecord, Quality, ShotRecord, SourceRecord
from pitchmap.result.workspace import workspace
from pitchmap.settings import Settings
from pitchmap.timing import Stopwatch

MOST_THREADS = 8  # one decoder feeds no more, and each thread holds frames in memory


def run(
    source: str | PathLike[str],
    out: str | PathLike[str],
    settings: Settings | None = None,
    *,
    overwrite: bool = False,
    progress: bool = False,
) -> Result:
    """Analyse a video, a folder of frames or a SoccerNet sequence. A stopped run goes on where it stopped."""
    started, stopwatch, settings = time.perf_counter(), Stopwatch(), settings or Settings()
    opened = open_source(Path(source), settings.frame_rate)
    landmarks = read_landmarks(settings.landmarks, opened.size, settings.pitch) if settings.landmarks else None
    models = {name: ModelFiles.find(name, settings.models).sha256() for name in MODEL_NAMES}
    with workspace(Path(out), _recipe(opened, models, settings), overwrite) as work, _one_core_per_thread() as threads:
        evidence = EvidenceStore(work / EVIDENCE_FOLDER)
        observer = Observer(Networks.on_cpu(threads, settings.models), settings.pitch, stopwatch)
        frames = with_progress(
            stopwatch.timed("decode", opened.frames()), opened.expected_frames, "analysing", progress
        )
        analysed = analysed_frames(frames, opened.frame_rate, settings.analysis_rate)
        for segment in gather(analysed, opened.size, observer, threads, already_done=len(evidence)):
            evidence.append(segment)
        state = reconstruct(evidence, opened.size, settings, landmarks, stopwatch)
        quality = Quality(
            camera_share=round(float(state.cameras.known.mean()), 4),
            raw_tracks=state.raw_tracks,
            seconds=round(time.perf_counter() - started, 2),
            stage_seconds={stage: round(seconds, 2) for stage, seconds in stopwatch.seconds.items()},
        )
        Result(_match(opened, state, models, settings, quality), state.positions, state.cameras).save(work)
    return load(out)


@contextmanager
def _one_core_per_thread() -> Iterator[int]:
    """Frames are worked on side by side, so the libraries' own thread pools would only contend."""
    opencv_threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1):
            yield min(cv2.getNumberOfCPUs(), MOST_THREADS)
    finally:
        cv2.setNumThreads(opencv_threads)


def _recipe(source: Source, models: dict[str, str], settings: Settings) -> str:
    """All that stored evidence depends on."""
    files = [file.stat() for file in (frame_files(source.path) if source.path.is_dir() else [source.path])]
    content = len(files), sum(file.st_size for file in files), max(file.st_mtime_ns for file in files)
    return json.dumps(
        [__version__, str(source.path), content, models, settings.model_dump(mode="json", exclude={"landmarks"})]
    )


def _match(source: Source, state: GameState, models: dict[str, str], settings: Settings, quality: Quality) -> Match:
    known = state.cameras.known
    return Match(
        pitchmap_version=__version__,
        sources=[
            SourceRecord(
                path=str(source.path),
                width=source.size[0],
                height=source.size[1],
                frame_rate=source.frame_rate,
                frames=len(state.cameras),
                image_id_prefix=source.image_id_prefix,
            )
        ],
        pitch=PitchRecord(length=state.pitch.length, width=state.pitch.width),
        periods=state.periods,
        teams=state.teams,
        identities=state.identities,
        shots=[
            ShotRecord(
                first_frame=int(frames[0]), last_frame=int(frames[-1]), frames_with_camera=int(known[frames].sum())
            )
            for frames in group_rows(state.cameras.shot).values()
        ],
        models=models,
        settings=settings,
        quality=quality,
    )
