"""A camera for every frame that the picture supports."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from scipy.interpolate import CubicSpline

from pitchmap.camera.follow import Follower
from pitchmap.camera.landmarks import Landmarks
from pitchmap.camera.shots import Shot, assign_tripods, find_shots, spread
from pitchmap.camera.smooth import steady_runs
from pitchmap.camera.snap import is_painted, support
from pitchmap.camera.survey import for_pitch, measure_pitch
from pitchmap.camera.tripod import Tripod
from pitchmap.errors import PitchmapError
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import LOG_FOCAL, PARAMETER_COUNT, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.picture import working_size
from pitchmap.result.tables import CameraPath

KEYS_PER_SURVEY = 12


def survey(evidence: EvidenceStore, size: Size, assumed: Pitch) -> tuple[EvidenceStore, Pitch]:
    """The pitch as the longest shot shows it, and the evidence as it would have been measured for that pitch."""
    keys, working = max((shot.keys for shot in find_shots(evidence)), key=len), working_size(size)
    pitch = measure_pitch(spread(evidence, keys, KEYS_PER_SURVEY), working, assumed) if len(keys) > 1 else assumed
    if pitch == assumed:
        return evidence, assumed
    return evidence.revised(lambda stored: for_pitch(stored, working, assumed, pitch)), pitch


def solve_camera_path(
    evidence: EvidenceStore, size: Size, pitch: Pitch, landmarks: Landmarks | None = None
) -> CameraPath:
    times, working, shots = evidence.times, working_size(size), find_shots(evidence)
    shot_of_frame = np.searchsorted([shot.first_frame for shot in shots], np.arange(len(times)), side="right") - 1
    path = CameraPath(times, shot_of_frame, np.full((len(times), PARAMETER_COUNT), np.nan), np.zeros(len(times)))
    followed = (
        _from_landmarks(shots, evidence, working, pitch, landmarks)
        if landmarks
        else _from_network(shots, evidence, working, pitch)
    )
    for shot, follower in followed:
        for indices, parameters in steady_runs(follower, shot.first, shot.end):
            analysed = np.array([evidence[index].frame for index in indices])
            frames = np.arange(analysed[0], analysed[-1] + 1)
            path.parameters[frames] = (
                CubicSpline(times[analysed], parameters)(times[frames]) if len(frames) > 1 else parameters
            )
            path.confidence[frames] = np.interp(
                frames, analysed, [follower.fixes[index].support.covered for index in indices]
            )
    path.parameters[:, LOG_FOCAL] += np.log(size[0] / working[0])
    return path


def _from_network(
    shots: list[Shot], evidence: EvidenceStore, size: Size, pitch: Pitch
) -> Iterator[tuple[Shot, Follower]]:
    assign_tripods(shots, evidence, size, pitch)
    for shot in shots:
        if shot.tripod is not None:
            follower = Follower(evidence, size, pitch, shot.tripod)
            follower.follow(shot.first, shot.end)
            yield shot, follower


def _from_landmarks(
    shots: list[Shot], evidence: EvidenceStore, size: Size, pitch: Pitch, landmarks: Landmarks
) -> Iterator[tuple[Shot, Follower]]:
    marked = bisect_left(range(len(evidence)), landmarks.frame, key=lambda index: evidence[index].frame)
    if marked == len(evidence):
        raise PitchmapError(
            f"the landmarks are in frame {landmarks.frame}, but the last frame is {len(evidence.times) - 1}"
        )
    belief = landmarks.belief(evidence[marked].paint, size, pitch)
    tripod = Tripod.of(belief.camera)
    for shot in shots:
        follower = Follower(evidence, size, pitch, tripod)
        if shot.first <= marked < shot.end:
            follower.follow_from(belief, marked, shot.first, shot.end)
        elif is_painted(support(belief.camera, evidence[shot.first].paint, pitch)[0]):
            follower.follow_from(
                belief, shot.first, shot.first, shot.end
            )  # a fixed camera, after a pause in the recording
        else:
            follower.follow(shot.first, shot.end)
        yield shot, follower
