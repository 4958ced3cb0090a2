"""One solve for a whole video."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.settings import Settings
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.mosaic.links import is_within, link_snapshots
from pitchmap.mosaic.locating import Locator
from pitchmap.mosaic.marked import Points, in_the_mosaic, marked_pitch
from pitchmap.mosaic.scene import Scene, picture_of
from pitchmap.mosaic.search import find_pitch
from pitchmap.mosaic.stitch import Cylinder, Plane, stitch
from pitchmap.state.guidance import Marks
from pitchmap.video.picture import working_size


@dataclass(frozen=True, eq=False)
class Ground:
    pitch: Pitch
    cameras: dict[int, Camera]  # by frame, at the working size; none if another pitch fits about as well
    covered: float  # the share of the markings in view that has a line under it


@dataclass(frozen=True, eq=False)
class MosaicView:
    """For marking landmarks in. Pixels of frames are the source's."""

    image: Image
    to_frame: Callable[[float, float], tuple[int, float, float] | None]  # None where no frame shows that pixel
    from_frame: Callable[[int, float, float], tuple[float, float]]


def solve_ground(evidence: EvidenceStore, source_size: Size, settings: Settings, marks: Marks | None) -> Ground | None:
    """The evidence has snapshots. None if they show no pitch, or none that fits the marks."""
    mosaic, scale = _stitched(evidence, source_size)
    scene = Scene.of(mosaic, evidence, scale)
    if marks:
        scaled = marks.model_copy(
            update={"points": {name: (x * scale, y * scale) for name, (x, y) in marks.points.items()}}
        )
        points = Points.of(scaled, lambda pixels, frame: in_the_mosaic(pixels, frame, mosaic, evidence))
        found, is_clear = marked_pitch(points, mosaic, scene, settings), True
    else:
        found, is_clear = find_pitch(mosaic, scene, settings)
    if found is None:
        return None
    if not is_clear:
        return Ground(found.fit.pitch, {}, found.covered)
    locator = Locator(mosaic, found.fit, evidence, scale)
    cameras = locator.cameras(settings.thresholds.camera.longest_blind_s)
    metres = {name: round(value, 2) for name, value in vars(found.fit.pitch).items() if isinstance(value, float)}
    return Ground(replace(found.fit.pitch, **metres), cameras, locator.covered(cameras))


def mosaic_view(evidence: EvidenceStore, source_size: Size, corner: Floats) -> MosaicView:
    """`corner` is that of the window in the source that the evidence is of."""
    mosaic, scale = _stitched(evidence, source_size)
    image = picture_of(mosaic, evidence)
    shown = np.flatnonzero(image.any(axis=(1, 2)))
    top, size = np.array([0, shown[0]]), np.array(mosaic.picture_size)

    def to_frame(x: float, y: float) -> tuple[int, float, float] | None:
        pixels = {index: mosaic.to_snapshot(index, top + (x, y)) for index in mosaic.anchors}
        within = [index for index, pixel in pixels.items() if is_within(pixel, mosaic.picture_size)]
        best = min(within, key=lambda index: np.abs(pixels[index] / size - 0.5).max(), default=None)
        return None if best is None else (evidence[best].frame, *(pixels[best] / scale + corner).tolist())

    def from_frame(frame: int, x: float, y: float) -> tuple[float, float]:
        across, down = in_the_mosaic(((x, y) - corner) * scale, frame, mosaic, evidence) - top
        return float(across), float(down)

    return MosaicView(image[shown[0] : shown[-1] + 1], to_frame, from_frame)


def _stitched(evidence: EvidenceStore, source_size: Size) -> tuple[Cylinder | Plane, float]:
    """And the snapshots' pixels for one of the source's."""
    size = working_size(source_size)
    return stitch(link_snapshots(evidence, size, size[0] / source_size[0])), size[0] / source_size[0]
