"""Reading and checking the files that guide a run. A bad one is refused here, before any work."""

from pitchmap.calibration.landmarks import Landmarks, fit_landmarks, read_marks
from pitchmap.core.settings import Settings
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import pitch_of
from pitchmap.postprocess.lineups import named_first
from pitchmap.state.guidance import Guidance, Marks
from pitchmap.teams.roster import read_roster
from pitchmap.video.source import Source


def read_guidance(settings: Settings, size: Size) -> Guidance:
    marks = read_marks(settings.landmarks, size) if settings.landmarks else None
    guidance = Guidance(
        marks=marks, roster=read_roster(settings.roster) if settings.roster else [], team_a=settings.team_a
    )
    require_usable_guidance(guidance, size, settings, settings.landmarks)
    return guidance


def require_usable_guidance(guidance: Guidance, size: Size, settings: Settings, name: object = None) -> None:
    landmarks_of(guidance, size, settings, name)
    if guidance.team_a is not None:
        named_first(guidance.roster, guidance.team_a)


def landmarks_in_view(guidance: Guidance, source: Source, settings: Settings) -> Landmarks | None:
    """They are marked in the whole picture, and the stages may see only a window of it."""
    if guidance.marks and source.window:
        left, top = source.window[:2]
        points = {name: (x - left, y - top) for name, (x, y) in guidance.marks.points.items()}
        guidance = Guidance(marks=Marks(frame=guidance.marks.frame, points=points))
    return landmarks_of(guidance, source.view_size, settings)


def landmarks_of(guidance: Guidance, size: Size, settings: Settings, name: object = None) -> Landmarks | None:
    if guidance.marks is None:
        return None
    return fit_landmarks(guidance.marks, size, pitch_of(settings), settings.thresholds.camera, name or "the landmarks")
