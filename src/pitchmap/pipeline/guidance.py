"""Reading and checking the files that guide a run. A bad one is refused here, before any work."""

from pitchmap.calibration.landmarks import Landmarks, fit_landmarks, read_marks, require_enough
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.geometry.camera import Size
from pitchmap.geometry.layouts import pitch_of, possible_pitches
from pitchmap.mosaic.marked import fit_some_lens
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
    if guidance.marks:
        _require_usable_marks(guidance.marks, size, settings, name or "the landmarks")
    if guidance.team_a is not None:
        named_first(guidance.roster, guidance.team_a)


def marks_in_view(guidance: Guidance, source: Source) -> Marks | None:
    """They are marked in the whole picture, and the stages may see only a window of it."""
    if not guidance.marks or not source.window:
        return guidance.marks
    left, top = source.window[:2]
    points = {name: (x - left, y - top) for name, (x, y) in guidance.marks.points.items()}
    return guidance.marks.model_copy(update={"points": points})


def landmarks_of(marks: Marks, size: Size, settings: Settings, name: object = "the landmarks") -> Landmarks:
    return fit_landmarks(marks, size, pitch_of(settings), settings.thresholds.camera, name)


def _require_usable_marks(marks: Marks, size: Size, settings: Settings, name: object) -> None:
    """Those in several frames can be tried only once the frames are joined."""
    having = [pitch for pitch in possible_pitches(settings) if set(marks.points) <= set(pitch.keypoints)]
    require_enough(marks, [*having, pitch_of(settings)][0], name)
    if marks.in_one_frame:
        try:
            landmarks_of(marks, size, settings, name)
        except PitchmapError:
            if not fit_some_lens(marks, size, settings):
                raise
