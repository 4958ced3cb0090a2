"""A result as the page wants it."""

from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.analysis.heatmap import heatmap_png
from pitchmap.analysis.verdicts import WEAK_BELOW
from pitchmap.geometry.camera import Panorama
from pitchmap.geometry.view import field_of_view
from pitchmap.outputs.overlay.style import hex_colour, styles, team_styles
from pitchmap.result.result import Result
from pitchmap.state.identities import IdentityRecord
from pitchmap.state.periods import match_clock

BLOCK_FRAMES = 125
NO_CAMERA, WEAK, GOOD = range(3)
UNREAD_NUMBER = 0.3
LINE_STEP = 6  # samples


def overview(result: Result) -> dict[str, Any]:
    match, pitch, positions, looks = result.match, result.pitch, result.positions, styles(result.match)
    count = max(looks, default=0) + 1
    seen_s = np.bincount(positions.track_id, minlength=count) / result.source.frame_rate
    first_frame = np.zeros(count, int)
    first_frame[positions.track_id[::-1]] = positions.frame[::-1]
    identities = [
        who.model_dump(include={"role", "team", "number", "name"})
        | {
            "id": who.track_id,
            "tag": looks[who.track_id].label,
            "colour": hex_colour(looks[who.track_id].colour),
            "ink": hex_colour(looks[who.track_id].ink),
            "seen": float(seen_s[who.track_id]),
            "firstFrame": int(first_frame[who.track_id]),
        }
        | _doubt(who)
        for who in match.identities
        if who.role != "ball"
    ]
    return {
        "files": [Path(source.path).name for source in match.sources],
        "size": result.size,
        "firstFrame": int(np.searchsorted(result.cameras.time, match.settings.start - 1e-3)),
        "blockFrames": BLOCK_FRAMES,
        "pitch": {
            "length": pitch.length,
            "width": pitch.width,
            "lines": [np.vstack([line[::LINE_STEP], line[-1]]).round(2).tolist() for line in pitch.markings.values()],
            "keypoints": dict(zip(pitch.keypoints, pitch.keypoint_xy.tolist(), strict=True)),
        },
        "teams": [
            {"name": name, "label": s.label, "colour": hex_colour(s.colour)} for name, s in team_styles(match).items()
        ],
        "lineups": [lineup.name for lineup in match.guidance.roster],
        "periods": [period.model_dump() for period in match.periods],
        "cuts": [shot.first_frame for shot in match.shots[1:]],
        "identities": sorted(identities, key=lambda who: (round(who["certainty"], 1), -who["seen"])),
        "corrections": [correction.action for correction in result.corrections],
        "warnings": match.warnings,
    }


def _doubt(who: IdentityRecord) -> dict[str, Any]:
    """How sure its least sure attribute is, and which that is."""
    number = who.number_confidence if who.number else None if who.name or who.role != "player" else UNREAD_NUMBER
    known = {"role": who.role_confidence, "team": who.team_confidence, "number": number}
    certainty, doubt = min(((value, name) for name, value in known.items() if value is not None), default=(1.0, "role"))
    return {"certainty": certainty, "doubt": doubt}


def camera_quality(result: Result) -> bytes:
    cameras = result.cameras
    return (
        np.where(cameras.known, np.where(cameras.confidence < WEAK_BELOW, WEAK, GOOD), NO_CAMERA)
        .astype(np.uint8)
        .tobytes()
    )


def block(result: Result, number: int) -> list[dict[str, Any]]:
    """For each frame: its camera, the ground in view, and rows of id, x, y, box and height."""
    frames, pitch = range(number * BLOCK_FRAMES, min((number + 1) * BLOCK_FRAMES, len(result.cameras))), result.pitch
    bounds = np.searchsorted(
        result.positions.frame, np.arange(frames.start, frames.stop + 1, dtype=result.positions.frame.dtype)
    )
    described = []
    for place, frame in enumerate(frames):
        camera, present = result.cameras.camera(frame, result.size), result.positions[bounds[place] : bounds[place + 1]]
        numbers = np.column_stack([present.track_id, present.xy.round(2), present.box.round(1), present.z.round(2)])
        rows = np.where(np.isnan(numbers), np.array(None), numbers).tolist()
        lens = (
            [*camera.pitch_to_ideal.ravel().tolist(), camera.bend, *camera.centre.tolist()]
            if camera and not isinstance(camera, Panorama)
            else None
        )
        described.append(
            {"rows": rows, "lens": lens, "view": field_of_view(camera, pitch, 3).round(1).tolist() if camera else []}
        )
    return described


def presence(result: Result, track_id: int) -> list[list[int]]:
    """The first and last frame of each stretch in view."""
    frames = result.positions.frame[result.positions.track_id == track_id]
    return [
        [int(run[0]), int(run[-1])] for run in np.split(frames, np.flatnonzero(np.diff(frames) > 1) + 1) if len(run)
    ]


def heatmap(result: Result, track_id: int, left_team: str) -> bytes:
    """With every period turned so that one team is on the left."""
    own, periods = result.positions[result.positions.track_id == track_id], result.match.periods
    period, _ = match_clock(result.cameras.time[own.frame], periods)
    turn = np.array([1 if one.left_team == left_team else -1 for one in periods])[period]
    return heatmap_png(own.xy * turn[:, None], result.pitch)
