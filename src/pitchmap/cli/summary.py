"""What a run found, in a few lines."""

from collections import Counter

import numpy as np

from pitchmap.core.clock import minutes
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.outputs.overlay.style import hex_colour
from pitchmap.result.result import Result

TIMES_SHOWN = 3


def summary(result: Result) -> str:
    match, frames = result.match, int((result.cameras.time >= result.match.settings.start).sum())
    roles = Counter(identity.role for identity in match.identities if identity.role != "ball")
    lines = {
        "Athletes": ", ".join(f"{count} {role}{'s' * (count > 1)}" for role, count in roles.most_common()) or "none"
    }
    for team in match.teams:
        members = [identity for identity in match.identities if identity.team == team.name]
        numbers = " ".join(map(str, sorted({member.number for member in members if member.number}))) or "none read"
        side = "left" if team.name == match.periods[0].left_team else "right"
        title = f"{team.title}, " if team.title else ""
        lines[f"Team {team.name}"] = f"{title}starts {side}, shirt {hex_colour(team.colour)}, numbers: {numbers}"
    if not match.is_imported:
        lines["Camera"] = f"in {match.quality.camera_share:.0%} of {frames} frames"
    if kinds := Counter(event.type for event in result.events):
        lines["Events"] = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
    for name, verdict in match.verdicts.items():
        times = ", ".join(f"{minutes(start)}-{minutes(np.ceil(end))}" for start, end in verdict.look_at[:TIMES_SHOWN])
        lines[name.capitalize()] = f"{verdict.grade}: {verdict.says}" + (times and f"; look at {times}")
    if replays := [shot for shot in match.shots if shot.replay]:
        first = minutes(result.cameras.time[replays[0].first_frame])
        lines["Replays"] = f"{len(replays)}, left out; the first is at {first}"
    if (
        len(match.periods) > 1
        or match.periods[0].end - match.periods[0].start < result.cameras.end - match.settings.start - 1
    ):
        lines["Periods"] = ", ".join(f"{minutes(p.start)}-{minutes(p.end)} ({p.left_team} left)" for p in match.periods)
    if (result.pitch.half_size != STANDARD_PITCH.half_size).any():
        lines["Pitch"] = f"{result.pitch.layout}, {result.pitch.length:g} x {result.pitch.width:g} m"
    stages = ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in match.quality.stage_seconds.items())
    if seconds := match.quality.seconds:
        lines["Time"] = f"{seconds:.1f} s, {frames / seconds:.0f} frames/s (over all threads: {stages})"
    return "\n".join(
        f"{name:<9} {text}" for name, text in [*lines.items(), *(("Warning", text) for text in match.warnings)]
    )
