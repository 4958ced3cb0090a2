"""When a mosaic is worth solving, and whether its ground or the pitch network's cameras are believed."""

import numpy as np
from scipy.spatial.distance import cdist

from pitchmap.calibration.gantry import is_on_a_gantry
from pitchmap.calibration.snap import support
from pitchmap.camera.setup import Setup
from pitchmap.camera.shots import spread
from pitchmap.evidence.store import EvidenceStore
from pitchmap.mosaic.solve import Ground
from pitchmap.state.cameras import CameraPath
from pitchmap.video.cadence import SNAPSHOT_S

LEAST_SNAPSHOTS = 0.4  # of those that a video would have with no camera from a gantry
CONVINCING_SHARE, CONVINCING_COVER = 0.9, 0.6  # of the frames with a camera; of their markings with paint
FRAMES_COMPARED, SAME_PAINT = 24, 0.7


def has_snapshots(evidence: EvidenceStore, step_s: float) -> bool:
    """Throughout, and not only in a broadcast's close-ups."""
    return evidence.snapshots >= max(LEAST_SNAPSHOTS * len(evidence) * step_s / SNAPSHOT_S, 1)


def needs_a_mosaic(cameras: CameraPath) -> bool:
    """Unless the network's cameras are television's. A broadcast's close-ups are shots of their own, with none."""
    is_television = is_on_a_gantry(cameras.parameters) & (cameras.confidence > CONVINCING_COVER)
    shows_the_pitch = np.isin(cameras.shot, cameras.shot[cameras.known])
    return bool(is_television.sum() <= CONVINCING_SHARE * shows_the_pitch.sum())


def is_better(ground: Ground, cameras: CameraPath, evidence: EvidenceStore, setup: Setup) -> bool:
    """Than the network's cameras, which are all wrong if it is no full pitch."""
    is_from_a_gantry = is_on_a_gantry(cameras.parameters).mean() > 0.5
    if ground.pitch.layout == setup.pitch.layout:
        convincing = (cameras.confidence > CONVINCING_COVER).sum()
        has_more = convincing < CONVINCING_SHARE * len(ground.cameras) and cameras.known.sum() <= len(ground.cameras)
        return bool(has_more and not is_from_a_gantry)
    if ground.cameras:
        return not _is_a_poorer_fit_of_the_same_lines(ground, cameras, evidence, setup)
    return bool(cameras.known.any() and not is_from_a_gantry)


def _is_a_poorer_fit_of_the_same_lines(
    ground: Ground, cameras: CameraPath, evidence: EvidenceStore, setup: Setup
) -> bool:
    """One end of a full pitch is a small pitch's, seen from nearer. But then some of its paint is left over."""
    searched = [index for index, seen in enumerate(evidence) if len(seen.paint)]
    on_full = on_small = on_both = 0
    for seen in spread(evidence, searched, FRAMES_COMPARED):
        camera, own = cameras.camera(seen.frame, setup.source_size), ground.cameras.get(seen.frame)
        if camera and own:
            full = setup.support(camera.resized(setup.size), seen.paint)[1].pixel
            small = support(own, seen.paint, ground.pitch, setup.thresholds)[1].pixel
            on_full, on_small = on_full + len(full), on_small + len(small)
            on_both += int((cdist(small, full) == 0).any(axis=1).sum())
    return on_both > SAME_PAINT * on_small and on_full > on_small
