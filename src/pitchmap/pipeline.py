"""A whole run in one process: a source in, a result folder out."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import cv2
from threadpoolctl import threadpool_limits

from pitchmap import __version__
from pitchmap.arrays import group_rows
from pitchmap.camera.landmarks import Landmarks, read_landmarks
from pitchmap.evidence.gather import gather, in_segments
from pitchmap.evidence.observer import Networks, Observer
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.network import model_hashes
from pitchmap.ingest.cadence import Cadence
from pitchmap.ingest.source import Source, open_source
from pitchmap.progress import with_progress
from pitchmap.reconstruct import GameState, reconstruct
from pitchmap.result.folder import EVIDENCE_FOLDER, Result, load
from pitchmap.result.match import Match, PitchRecord, Quality, ShotRecord, SourceRecord
from pitchmap.result.workspace import recipe, workspace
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
    networks: Networks | None = None,
) -> Result:
    """Analyse a video, a folder of frames or a SoccerNet sequence. A stopped run goes on where it stopped."""
    stopwatch, settings = Stopwatch(), settings or Settings()
    opened = open_source(Path(source), settings.frame_rate)
    landmarks_for(opened, settings)  # a bad file is refused before any work
    models = model_hashes(settings.models)
    with workspace(Path(out), recipe(opened, settings, models), overwrite) as work, one_core_per_thread() as threads:
        evidence = EvidenceStore(work / EVIDENCE_FOLDER)
        observer = Observer(networks or Networks.on_cpu(threads, settings.models), settings.pitch, stopwatch)
        frames = with_progress(
            stopwatch.timed("decode", opened.frames(threads=-(-threads // 2))),
            opened.expected_frames,
            "analysing",
            progress,
        )
        cadence, done = Cadence(opened.frame_rate, settings.analysis_rate), evidence.times
        looks = cadence.looks(frames, after=done.max(initial=-1))
        for segment in in_segments(gather(looks, opened.size, cadence, observer, threads, len(done))):
            evidence.append(segment)
        conclude(evidence, opened, models, settings, stopwatch).save(work)
    return load(out)


def landmarks_for(source: Source, settings: Settings) -> Landmarks | None:
    return read_landmarks(settings.landmarks, source.size, settings.pitch) if settings.landmarks else None


def conclude(
    evidence: EvidenceStore,
    source: Source,
    models: dict[str, str],
    settings: Settings,
    stopwatch: Stopwatch,
) -> Result:
    """All that follows the evidence."""
    state = reconstruct(evidence, source.size, settings, landmarks_for(source, settings), stopwatch)
    quality = Quality(
        camera_share=round(float(state.cameras.known.mean()), 4),
        raw_tracks=state.raw_tracks,
        seconds=round(time.time() - stopwatch.started, 2),
        stage_seconds={stage: round(seconds, 2) for stage, seconds in stopwatch.seconds.items()},
    )
    return Result(_match(source, state, models, settings, quality), state.positions, state.cameras)


@contextmanager
def one_core_per_thread() -> Iterator[int]:
    """Frames are worked on side by side, so the libraries' own thread pools would only contend."""
    opencv_threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1):
            yield min(cv2.getNumberOfCPUs(), MOST_THREADS)
    finally:
        cv2.setNumThreads(opencv_threads)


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
