"""A result as the page wants it. NaN becomes null on the way."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.analysis.heatmap import heatmap_png
from pitchmap.analysis.review import questions, seconds_on_screen
from pitchmap.analysis.verdicts import WEAK_BELOW
from pitchmap.core.arrays import Floats, group_rows
from pitchmap.geometry.camera import Camera, Panorama
from pitchmap.geometry.view import field_of_view
from pitchmap.outputs.formats.events import LEAD_IN_S, LEAD_OUT_S
from pitchmap.outputs.overlay.style import Style, hex_colour, styles, team_styles
from pitchmap.result.corrections import described
from pitchmap.result.editor import Editor
from pitchmap.result.play import player_id
from pitchmap.result.play_by_play import LazyPlayByPlay
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN
from pitchmap.state.periods import match_clock
from pitchmap.state.positions import Basis
from pitchmap.viewer.open_match import OpenMatch, Snapshot
from pitchmap.viewer.playback import CHUNK_FRAMES
from pitchmap.viewer.wording import sentence, title

BLOCK_FRAMES, QUESTIONS_SENT = 50, 100
NO_CAMERA, WEAK, GOOD = range(3)
LINE_STEP = 6  # samples


def status(match: OpenMatch) -> dict[str, Any]:
    """The page asks every second, and fetches what has changed."""
    now, export = match.now(), match.playlist.export
    return {
        "version": str(now.version),
        "findings": now.solved.follower.latest.edition,
        "isBehind": now.solved.follower.is_behind,
        "playlist": match.playlist.version(),
        "export": export and export.state(),
    }


def overview(now: Snapshot) -> dict[str, Any]:
    editor, raw, playback = now.editor, now.solved.raw, now.solved.playback
    match, pitch = raw.match, raw.pitch
    return {
        "version": str(now.version),
        "solved": now.version.solved,
        "files": [Path(source.path).name for source in match.sources],
        "video": playback and ("file" if playback.playable_file else "converted"),
        "hasSound": bool(playback and playback.soundtrack.exists),
        "size": raw.size,
        "firstFrame": int(np.searchsorted(raw.cameras.time, match.settings.start - 1e-3)),
        "blockFrames": BLOCK_FRAMES,
        "chunkFrames": CHUNK_FRAMES,
        "leadIn": LEAD_IN_S,
        "leadOut": LEAD_OUT_S,
        "pitch": {
            "length": pitch.length,
            "width": pitch.width,
            "goalHalfWidth": pitch.goal_half_width,
            "penaltyArea": [pitch.penalty_depth, pitch.penalty_half_width],
            "lines": [np.vstack([line[::LINE_STEP], line[-1]]).round(2).tolist() for line in pitch.markings.values()],
            "keypoints": dict(zip(pitch.keypoints, pitch.keypoint_xy.tolist(), strict=True)),
        },
        "teams": [{"name": name, "label": style.label} | _colours(style) for name, style in team_styles(match).items()],
        "lineups": [lineup.name for lineup in match.guidance.roster],
        "periods": editor.periods,
        "cuts": [shot.first_frame for shot in match.shots[1:]],
        "marks": match.guided_by.marks,
        "identities": _identities(editor),
        "lastCorrection": next(({"correction": one, "says": described(one)} for one in editor.corrections[::-1]), None),
        "unmatched": [{"correction": one, "says": described(one)} for one in editor.unmatched],
        "warnings": [sentence(problem) for problem in (*match.warnings, now.solved.video_problem) if problem],
    }


def _colours(style: Style) -> dict[str, str]:
    return {"colour": hex_colour(style.colour), "ink": hex_colour(style.ink)}


def _identities(editor: Editor) -> list[dict[str, Any]]:
    people, seen_s = editor.named_identities(), seconds_on_screen(editor).tolist()
    looks = styles(editor.match.model_copy(update={"identities": people}))
    return [
        who.model_dump(include={"role", "team", "number", "name"})
        | {"id": who.track_id, "player": player_id(who), "title": title(who), "seen": seen_s[who.track_id]}
        | {"tag": looks[who.track_id].label}
        | _colours(looks[who.track_id])
        for who in people
        if who.role != "ball"
    ]


def camera_quality(raw: Result) -> bytes:
    cameras = raw.cameras
    quality = np.where(cameras.known, np.where(cameras.confidence < WEAK_BELOW, WEAK, GOOD), NO_CAMERA)
    return np.where(raw.match.is_imported, GOOD, quality).astype(np.uint8).tobytes()


def play_by_play(now: Snapshot) -> LazyPlayByPlay:
    return now.editor.with_event_edits(now.solved.follower.latest.play_by_play)


def play(now: Snapshot) -> dict[str, Any]:
    """The events, the spells of possession as first frame, end and team, and the review's queue."""
    found = play_by_play(now)
    team = found.phases.possession
    edges = np.flatnonzero(np.diff(team, prepend=NOT_KNOWN, append=NOT_KNOWN))
    spells = np.column_stack([edges[:-1], edges[1:], team[edges[:-1]]])
    queue = questions(now.editor, found.events)
    return {
        "version": str(now.version),
        "events": found.events,
        "possession": spells[spells[:, 2] != NOT_KNOWN].tolist(),
        "questions": [asdict(one) for one in queue[:QUESTIONS_SENT]],
        "questionCount": len(queue),
    }


def block(now: Snapshot, number: int) -> list[dict[str, Any]]:
    """For each frame: its camera, the ground in view, rows of id, x, y, box and height, and estimates' id, x and y."""
    raw, first = now.solved.raw, number * BLOCK_FRAMES
    end = min(first + BLOCK_FRAMES, len(raw.cameras))
    seen, estimated = now.editor.in_frames(first, end), now.solved.follower.latest.estimates
    estimated = estimated[slice(*np.searchsorted(estimated.frame, np.array([first, end], estimated.frame.dtype)))]
    rows = np.column_stack([seen.track_id, seen.xy, seen.box, seen.z, seen.basis == Basis.ESTIMATED]).round(2)
    guesses = np.column_stack([estimated.track_id, estimated.xy]).round(1)
    rows_in, guesses_in, none = group_rows(seen.frame), group_rows(estimated.frame), np.zeros(0, int)

    def frame(index: int) -> dict[str, Any]:
        camera = raw.cameras.camera(index, raw.size)
        return {
            "rows": rows[rows_in.get(index, none)].tolist(),
            "estimates": guesses[guesses_in.get(index, none)].tolist(),
            "lens": camera and _lens(camera),
            "view": field_of_view(camera, raw.pitch, 3).round(1).tolist() if camera else [],
        }

    return [*map(frame, range(first, end))]


def _lens(camera: Camera) -> dict[str, Any]:
    return {
        "homography": camera.pitch_to_ideal.ravel().tolist(),
        "bend": camera.bend,
        "centre": camera.centre.tolist(),
        "radian": camera.focal if isinstance(camera, Panorama) else None,
    }


def presence(editor: Editor, track_id: int) -> list[list[int]]:
    """The first and last frame of each stretch in view."""
    frames = editor.positions.frame[editor.rows(track_id)]
    stretches = np.split(frames, np.flatnonzero(np.diff(frames) > 1) + 1)
    return [[int(run[0]), int(run[-1])] for run in stretches if len(run)]


def heatmap(editor: Editor, track_id: int, left_team: str) -> bytes:
    """With every period turned so that one team is on the left."""
    rows = editor.rows(track_id)
    period, _ = match_clock(editor.times[editor.positions.frame[rows]], editor.periods)
    turn: Floats = np.array([1.0 if one.left_team == left_team else -1.0 for one in editor.periods])[period]
    return heatmap_png(editor.positions.xy[rows] * turn[:, None], editor.raw.pitch)
