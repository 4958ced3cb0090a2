"""How well a pitch explains a mosaic's lines and people, and how likely such a pitch is at all."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools
from pitchmap.core.settings import PITCH_SIZES, Settings
from pitchmap.geometry.camera import TILT, Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import ground_in_view
from pitchmap.mosaic.adjust import stepped
from pitchmap.mosaic.fitting import Fit, LineIndex, free_sizes, resized
from pitchmap.mosaic.level import LEAST_PEOPLE, STEEP, heights_m
from pitchmap.mosaic.scene import Scene

MISSING_COST = 0.8  # of a stretch of marking that should show and does not, where one that shows gains 1
LEAST_PAINTED = 0.45  # of the markings; less, and the pitch is marked by cones
LEAST_PX_PER_ODDS, SCORE_SHARE_PER_ODDS = 25.0, 0.012
USUAL_SIZE_SHARES = np.array([0.07, 0.09])  # by which a pitch's length and width differ from the usual
HEIGHTS_M = {11: (1.77, 0.1), 9: (1.55, 0.16), 7: (1.5, 0.22)}  # of those who play so many a side, and the spread
SMALLEST_SIDES_HEIGHT_M = 1.5, 0.25
SCAN_STEP = 0.01  # of the circle's radius, for each pixel of tolerance
UNCHANGED_PX = 30.0  # so that a size which no line speaks for stays as it is


@dataclass(frozen=True, eq=False)
class Candidate:
    fit: Fit
    score: float  # in pixels of marking that show, less those that should
    covered: float
    area_found_px: float  # of the markings that tell one layout from another
    area_missing_px: float
    inside: float  # the share of the people who stand on it
    prior: float  # log odds, from its size and its people's heights

    def odds(self, best_score: float) -> float:
        """Log odds, up to a constant. The more there is to see, the more of it is missed by chance."""
        return self.prior + self.score / max(LEAST_PX_PER_ODDS, SCORE_SHARE_PER_ODDS * best_score)


def judged(fit: Fit, usual: Pitch, index: LineIndex, within_px: float) -> Candidate:
    pitch, scene = fit.pitch, index.scene
    found, missing = index.support(fit.camera, pitch.samples.xy, pitch.samples.tangent, within_px)
    in_area, on_it = _named(pitch, "area", "arc"), pitch.contains(fit.camera.to_pitch(scene.feet), 0.5)
    unusual = np.log(pitch.half_size / usual.half_size) / USUAL_SIZE_SHARES
    if fit.camera.parameters[TILT] > STEEP and on_it.sum() >= LEAST_PEOPLE:
        height_m, spread = HEIGHTS_M.get(pitch.players_a_side, SMALLEST_SIDES_HEIGHT_M)
        own_m = np.nanmedian(heights_m(fit.camera, scene.feet[on_it], scene.heads[on_it]))
        unusual = np.append(unusual, (own_m - height_m) / spread)
    return Candidate(
        fit,
        float((found - MISSING_COST * missing).sum()),
        float(found.sum() / (found.sum() + missing.sum() + 1)),
        float(found[in_area].sum()),
        float(missing[in_area].sum()),
        float(np.average(on_it, weights=scene.say)) if len(on_it) else 1.0,
        float(-0.5 * unusual @ unusual),
    )


def sized(camera: Camera, pitch: Pitch, index: LineIndex, settings: Settings, within_px: float) -> Pitch:
    """At the width, and then the length, at which its markings have the most lines under them."""
    for axis, name in ((1, "width"), (0, "length")):
        if name not in free_sizes(pitch, settings):
            continue
        least, most = (size[axis] for size in PITCH_SIZES[pitch.layout])
        least, now = max(least, 2 * pitch.penalty_half_width + 1), getattr(pitch, name)
        tried = np.append(now, np.arange(least, most, SCAN_STEP * within_px * pitch.circle_radius))
        moving = pitch.samples[_named(pitch, "touchline") if axis else _named(pitch, "left", "right")][::6]
        xy = moving.xy + np.sign(moving.xy) * np.eye(2)[axis] * (tried - now)[:, None, None] / 2
        found, missing = index.support(camera, xy, np.broadcast_to(moving.tangent, xy.shape), within_px)
        # The lines that run the other way end there.
        largest = resized(pitch, [name], [most])
        ending = largest.samples[_named(largest, "halfway") if axis else _named(largest, "touchline")][::6]
        along, beyond = index.support(camera, ending.xy, ending.tangent, within_px)
        is_within = np.abs(ending.xy[:, axis]) < tried[:, None] / 2
        score = (found - MISSING_COST * missing).sum(axis=1) + is_within @ (along - MISSING_COST * beyond)
        pitch = resized(pitch, [name], [tried[(score - UNCHANGED_PX * np.abs(tried / now - 1)).argmax()]])
    return pitch


def deviation_m(fit: Fit, scene: Scene) -> float:
    """Of a typical point of the pitch in view."""
    pixels, ground = ground_in_view(fit.camera, fit.pitch, (40, 30))
    pixels, ground = pixels[scene.covers(pixels)], ground[scene.covers(pixels)]
    values, vectors = np.linalg.eigh(fit.covariance)
    steps = 0.01 * (vectors * np.sqrt(np.maximum(values, 0))).T
    shifts = [stepped(fit.camera, step).to_pitch(pixels) - ground for step in steps]
    return float(np.sqrt(np.square(shifts).sum(axis=(0, 2))).mean() / 0.01) if len(pixels) else np.inf


def _named(pitch: Pitch, *words: str) -> Bools:
    """For each sample: whether its marking's name has one of these."""
    return np.array([any(word in name for word in words) for name in pitch.markings])[pitch.samples.marking]
