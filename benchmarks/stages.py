"""What each stage adds on SNGS-116, and the same detections under other trackers."""

import tempfile
from dataclasses import replace
from pathlib import Path

import measures
import numpy as np
import supervision
import trackers

import pitchmap
from pitchmap.ball.candidates import BallCandidates
from pitchmap.core.arrays import group_rows
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.evidence.store import EvidenceStore
from pitchmap.postprocess.game_state import Postprocessor
from pitchmap.postprocess.identities import describe_identities
from pitchmap.postprocess.merge import Identity
from pitchmap.postprocess.numbers import summed_readings
from pitchmap.postprocess.split import split_tracks
from pitchmap.postprocess.trajectories import trajectory
from pitchmap.state.athletes import Athletes
from pitchmap.state.positions import Positions
from pitchmap.state.tracklets import NO_TRACK, Group, RawTracks, Tracklet
from pitchmap.teams.groups import group_athletes
from pitchmap.teams.periods import Schedule
from pitchmap.tracker.step import Tracker, TrackingStep
from pitchmap.tracker.tracking import TrackCollector


class BoxTracker:
    """A tracker from the `trackers` package, which works on boxes in the picture, with our score threshold."""

    def __init__(self, kind: type, **options: float) -> None:
        self.tracker = kind(frame_rate=12.5, high_conf_det_threshold=DEFAULTS.tracker.confident_score, **options)

    def reset(self) -> None:
        self.tracker.reset()

    def update(self, time: float, athletes: Athletes) -> np.ndarray:
        rows = np.arange(len(athletes))
        tracked = self.tracker.update(
            supervision.Detections(athletes.box, confidence=athletes.score, data={"row": rows})
        )
        ids = np.full(len(athletes), NO_TRACK)
        if len(tracked):
            ids[tracked.data["row"]] = tracked.tracker_id
        return ids


def unmerged(result: pitchmap.Result, raw: RawTracks, split: bool) -> pitchmap.Result:
    """Each track or tracklet as an identity of its own, with its majority team and number."""
    athletes, cameras = raw.athletes, result.cameras
    fit = group_athletes(athletes, raw.track, result.pitch, Schedule(), DEFAULTS.teams).fit
    whole = [Tracklet(rows, Group(fit[rows].sum(axis=0).argmax())) for rows in group_rows(raw.track).values()]
    tracklets = split_tracks(athletes, raw.track, fit, raw.step_s, DEFAULTS.identities) if split else whole
    identities = [
        Identity(p.rows, p.group, summed_readings(athletes[p.rows], raw.step_s))
        for p in tracklets
        if p.group != Group.BYSTANDER
    ]
    people = describe_identities(athletes, identities, fit, raw.step_s, DEFAULTS.identities)
    paths = [
        trajectory(athletes[rows], who.track_id, cameras, cameras.stint, result.size, raw.step_s, DEFAULTS.identities)
        for who, rows in people
    ]
    return with_content(result, [who for who, _ in people], Positions.concatenate(paths))


def finished(result: pitchmap.Result, raw: RawTracks, *ignored: str, gaps: bool = True) -> pitchmap.Result:
    """The whole of post-processing, with some evidence blanked out."""
    athletes = replace(raw.athletes, **{name: getattr(raw.athletes, name) * 0 for name in ignored})
    postprocess, schedule = Postprocessor(result.size, result.pitch, DEFAULTS), Schedule(end=result.cameras.end)
    state = postprocess(replace(raw, athletes=athletes), BallCandidates.none(), result.cameras, schedule)
    return with_content(result, state.identities, state.positions[gaps | (state.positions.score > 0)])


def with_content(result: pitchmap.Result, identities: list, positions: Positions) -> pitchmap.Result:
    return replace(result, match=result.match.model_copy(update={"identities": identities}), positions=positions)


def track(evidence: EvidenceStore, result: pitchmap.Result, tracker: Tracker | None) -> RawTracks:
    step, tracks = TrackingStep(result.pitch, DEFAULTS.tracker, tracker), TrackCollector()
    for seen in evidence:
        camera = result.cameras.camera(seen.frame, result.size)
        tracked = step(seen.frame, seen.time, seen.detections, seen.appearance, camera, not len(seen.flow))
        tracks.add(tracked.athletes, tracked.track)
    return tracks.finish(result.cameras.known, evidence[1].time - evidence[0].time)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        result = pitchmap.run(measures.SEQUENCE, folder)
        inputs = EvidenceStore(Path(folder, "evidence")), result
        ours = track(*inputs, None)
        byte_track = track(
            *inputs, BoxTracker(trackers.ByteTrackTracker, track_activation_threshold=DEFAULTS.tracker.confident_score)
        )
        oc_sort = track(*inputs, BoxTracker(trackers.OCSORTTracker))
    rows = {
        "Raw tracks, each with its majority team and number": unmerged(result, ours, split=False),
        "Split": unmerged(result, ours, split=True),
        "Merged by motion alone, without numbers": finished(result, ours, "reid", "readable", gaps=False),
        "Merged by motion and number": finished(result, ours, "reid", gaps=False),
        "Merged by motion, number and ReID": finished(result, ours, gaps=False),
        "Gaps between tracklets filled: the default": finished(result, ours),
        "ByteTrack's raw tracks": unmerged(result, byte_track, split=False),
        "ByteTrack with our post-processing": finished(result, byte_track),
        "OC-SORT's raw tracks": unmerged(result, oc_sort, split=False),
        "OC-SORT with our post-processing": finished(result, oc_sort),
    }
    print("| | identities | position | role and team | full |\n|---|---|---|---|---|")
    for name, row in rows.items():
        scores = " | ".join(f"{score.gs_hota:.1f}" for score in pitchmap.evaluate(row, measures.SEQUENCE).values())
        print(f"| {name} | {sum(who.role != 'ball' for who in row.match.identities)} | {scores} |", flush=True)


if __name__ == "__main__":
    main()
