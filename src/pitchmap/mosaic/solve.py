"""One solve for a whole video."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.settings import Settings
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.mosaic.fitting import free_sizes, resized
from pitchmap.mosaic.links import is_within, link_snapshots
from pitchmap.mosaic.locating import Locator
from pitchmap.mosaic.marked import Points, in_the_mosaic, marked_pitch, trust_beyond_the_marks
from pitchmap.mosaic.scene import Scene, picture_of
from pitchmap.mosaic.search import find_pitch
from pitchmap.mosaic.stitch import Cylinder, Plane, stitch
from pitchmap.state.guidance import Marks
from pitchmap.video.cadence import SNAPSHOT_S
from pitchmap.video.picture import working_size

LASTING_S, MOST_MOVES = 120.0, 4


@dataclass(frozen=True, eq=False)
class Ground:
    pitch: Pitch
    cameras: dict[int, Camera]  # by frame, at the working size; none if another pitch fits about as well
    covered: float  # the share of the markings in view that has a line under it; less if the marks fit badly


@dataclass(frozen=True, eq=False)
class MosaicView:
    """For marking landmarks in. Pixels of frames are the source's."""

    image: Image
    to_frame: Callable[[float, float], tuple[int, float, float] | None]  # None where no frame shows that pixel
    from_frame: Callable[[int, float, float], tuple[float, float]]


def solve_ground(evidence: EvidenceStore, source_size: Size, settings: Settings, marks: Marks | None) -> Ground | None:
    """The evidence has snapshots. None if they show no pitch, or none that fits the marks."""
    scale, longest_blind_s = _scale(source_size), settings.thresholds.camera.longest_blind_s
    mosaic, every = _stitched(evidence, source_size)
    scene = Scene.of(mosaic, evidence, scale)
    if marks:
        points = Points.of(marks, lambda pixels, frame: in_the_mosaic(pixels, frame, mosaic, evidence), scale)
        found, is_clear = marked_pitch(points, mosaic, scene, settings), True
        most_confidence = (
            min(points.agreement(found.fit), trust_beyond_the_marks(points, found.fit, scene)) if found else 0.0
        )
    else:
        (found, is_clear), most_confidence = find_pitch(mosaic, scene, settings), 1.0
    if found is None:
        return None
    sizes = free_sizes(found.fit.pitch, settings).keys() | {"goal_half_width"}
    pitch = resized(found.fit.pitch, sizes, [round(getattr(found.fit.pitch, name), 2) for name in sizes])
    if not is_clear:
        return Ground(pitch, {}, found.covered)
    locator = Locator(mosaic, found.fit, evidence, scale)
    cameras, left = locator.cameras(longest_blind_s), every - locator.located.keys()
    for _ in range(MOST_MOVES):  # a camera is often moved at half-time
        if len(left) < min(LASTING_S / SNAPSHOT_S, len(every) / 5):
            break
        moved = _stitched(evidence, source_size, left)[0]
        again, is_clear = find_pitch(moved, Scene.of(moved, evidence, scale), _on_the_same(pitch, settings))
        if not (again and is_clear):
            break
        other = Locator(moved, again.fit, evidence, scale)
        cameras, left = other.cameras(longest_blind_s) | cameras, left - other.located.keys()
    return Ground(pitch, cameras, min(locator.covered, most_confidence))


def mosaic_view(evidence: EvidenceStore, source_size: Size, corner: Floats) -> MosaicView:
    """`corner` is that of the window in the source that the evidence is of."""
    mosaic, scale = _stitched(evidence, source_size)[0], _scale(source_size)
    image = picture_of(mosaic, evidence)
    shown = np.flatnonzero(image.any(axis=(1, 2)))
    top, size = np.array([0, shown[0]]), np.array(mosaic.picture_size)

    def to_frame(x: float, y: float) -> tuple[int, float, float] | None:
        pixels = {index: mosaic.to_snapshot(index, top + (x, y)) for index in mosaic.anchors}
        within = [index for index, pixel in pixels.items() if is_within(pixel, mosaic.picture_size)]
        best = min(within, key=lambda index: np.abs(pixels[index] / size - 0.5).max(), default=None)
        if best is None:
            return None
        across, down = pixels[best] / scale + corner
        return evidence[best].frame, float(across), float(down)

    def from_frame(frame: int, x: float, y: float) -> tuple[float, float]:
        across, down = in_the_mosaic(((x, y) - corner) * scale, frame, mosaic, evidence) - top
        return float(across), float(down)

    return MosaicView(image[shown[0] : shown[-1] + 1], to_frame, from_frame)


def _scale(source_size: Size) -> float:
    """The snapshots' pixels for one of the source's."""
    return working_size(source_size)[0] / source_size[0]


def _stitched(
    evidence: EvidenceStore, source_size: Size, only: set[int] | None = None
) -> tuple[Cylinder | Plane, set[int]]:
    """The mosaic that holds most of the snapshots, and the observations of all that were tried."""
    linker = link_snapshots(evidence, working_size(source_size), _scale(source_size), only)
    return stitch(linker), set(linker.links)


def _on_the_same(pitch: Pitch, settings: Settings) -> Settings:
    if settings.markings:
        return settings
    return settings.model_copy(
        update={"layout": pitch.layout, "pitch_length": pitch.length, "pitch_width": pitch.width}
    )
