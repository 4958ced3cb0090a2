"""What a run found, in a few lines."""

from collections import Counter

from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.result.folder import Result


def summary(result: Result) -> str:
    match, frames = result.match, result.source.frames
    roles = Counter(identity.role for identity in match.identities if identity.role != "ball")
    lines = {
        "Athletes": ", ".join(f"{count} {role}{'s' * (count > 1)}" for role, count in roles.most_common()) or "none"
    }
    for team in match.teams:
        members = [identity for identity in match.identities if identity.team == team.name]
        numbers = " ".join(map(str, sorted({member.number for member in members if member.number}))) or "none read"
        side = "left" if team.name == match.periods[0].left_team else "right"
        lines[f"Team {team.name}"] = f"starts {side}, shirt #{bytes(team.colour).hex()}, numbers: {numbers}"
    lines["Camera"] = f"in {match.quality.camera_share:.0%} of {frames} frames"
    if not result.cameras.known.any():
        lines["Camera"] += ": no football pitch was recognised, so there are no positions"
    if result.pitch != STANDARD_PITCH:
        lines["Pitch"] = f"{result.pitch.length:g} x {result.pitch.width:g} m"
    stages = ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in match.quality.stage_seconds.items())
    lines["Time"] = (
        f"{match.quality.seconds:.1f} s, {frames / match.quality.seconds:.0f} frames/s (over all threads: {stages})"
    )
    return "\n".join(f"{name:<10}{text}" for name, text in lines.items())
