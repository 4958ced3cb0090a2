"""A camera for every frame that the picture supports."""

import numpy as np
from scipy.interpolate import CubicSpline

from pitchmap.arrays import runs
from pitchmap.camera.follow import Follower
from pitchmap.camera.shots import Shot, find_shots
from pitchmap.camera.smooth import fuse, savitzky_golay
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import LOG_FOCAL, PARAMETER_COUNT, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.picture import working_size
from pitchmap.result.tables import CameraPath

UNCONFIRMED_S = 0.5  # how long flow alone is believed when no paint follows to confirm it


def solve_camera_path(evidence: EvidenceStore, size: Size, pitch: Pitch) -> CameraPath:
    times, working = evidence.times, working_size(size)
    path = CameraPath(
        times, np.zeros(len(times), int), np.full((len(times), PARAMETER_COUNT), np.nan), np.zeros(len(times))
    )
    starts = []
    for shot in find_shots(evidence, working, pitch):
        starts.append(evidence[shot.first].frame)
        if shot.tripod is not None:
            _fill(path, shot, Follower(evidence, working, pitch, shot.tripod))
    path.shot[:] = np.searchsorted(starts, np.arange(len(times)), side="right") - 1
    path.parameters[:, LOG_FOCAL] += np.log(size[0] / working[0])
    return path


def _fill(path: CameraPath, shot: Shot, follower: Follower) -> None:
    follower.follow(shot.first, shot.end)
    indices = np.arange(shot.first, shot.end)
    for run in runs(np.array([index in follower.fixes for index in indices])):
        blind = np.array([follower.fixes[index].blind_s for index in indices[run]])
        believed = np.flatnonzero(blind <= UNCONFIRMED_S)
        if not len(believed):
            continue
        kept = indices[run][believed[0] : believed[-1] + 1].tolist()
        fixes = [follower.fixes[index] for index in kept]
        parameters = fuse(fixes, np.array([follower.turns[index] for index in kept[1:]]), follower.tripod)
        parameters = savitzky_golay(parameters, follower.size[0])
        analysed = np.array([follower.evidence[index].frame for index in kept])
        frames = np.arange(analysed[0], analysed[-1] + 1)
        path.parameters[frames] = (
            CubicSpline(path.time[analysed], parameters)(path.time[frames]) if len(kept) > 1 else parameters
        )
        path.confidence[frames] = np.interp(frames, analysed, [fix.support.covered for fix in fixes])
