"""Finding the pitch in a mosaic with no help: which lines are its own, its layout and its size."""

from dataclasses import replace

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.core.settings import Settings
from pitchmap.geometry.camera import POSITION
from pitchmap.geometry.layouts import possible_pitches
from pitchmap.geometry.view import ground_in_view
from pitchmap.mosaic.adjust import deviations
from pitchmap.mosaic.circles import RADIUS_M, Centred, centred_cameras
from pitchmap.mosaic.fitting import Fit, Freedom, LineIndex, free_sizes, snapped
from pitchmap.mosaic.judging import Candidate, deviation_m, judged, sized
from pitchmap.mosaic.level import levellings, on_the_ground
from pitchmap.mosaic.scene import Scene
from pitchmap.mosaic.stitch import Mosaic

LEVELLINGS_TRIED, LAYOUTS_TRIED = 8, 4
CONVINCING_COVER = 0.75  # at which no other levelling is tried
LEAST_COVERED, LEAST_AREA_COVERED, LEAST_AREA_PX = 0.62, 0.55, 60
LEAST_INSIDE, LEAST_PRIOR, MOST_DEVIATION_M = 0.75, -6.0, 0.6
CLEAR_ODDS, SAME_PLACE_M, SAME_CENTRE_M = 3.0, 1.0, 2.0
KEPT_TO = 0.85  # of the people on any of a ground's pitches


def find_pitch(mosaic: Mosaic, scene: Scene, settings: Settings) -> tuple[Candidate | None, bool]:
    """The best answer, and whether it is clearly so and pinned down."""
    candidates = [*filter(_is_borne_out, all_candidates(mosaic, scene, settings))]
    rivals = _played_on(candidates, scene)
    if not rivals:
        return None, False
    best_score = max(one.score for one in rivals)
    best = max(rivals, key=lambda one: one.odds(best_score))
    close = [one for one in rivals if best.odds(best_score) - one.odds(best_score) < CLEAR_ODDS]
    is_clear = all(_apart_m(best.fit, one.fit) < SAME_PLACE_M for one in close)
    return best, is_clear and deviation_m(best.fit, scene) < MOST_DEVIATION_M


def all_candidates(mosaic: Mosaic, scene: Scene, settings: Settings) -> list[Candidate]:
    candidates = []
    for level, spread in levellings(mosaic, scene)[:LEVELLINGS_TRIED]:
        for centred in centred_cameras(level.camera, scene.lines, spread):
            candidates += _around(centred, scene, spread, settings)
        if any(_is_borne_out(one) and one.covered > CONVINCING_COVER for one in candidates):
            break
    return candidates


def _around(centred: Centred, scene: Scene, spread: Floats, settings: Settings) -> list[Candidate]:
    """The layouts that best suit one circle, each at its best size."""
    lines = on_the_ground(centred.camera, scene.lines)
    index, rough = LineIndex(scene, lines.coloured_like(centred.colour)), []
    for usual in (pitch for pitch in possible_pitches(settings) if pitch.circle_radius):
        parameters = centred.camera.parameters.copy()
        parameters[POSITION] *= usual.circle_radius / RADIUS_M
        camera = replace(centred.camera, parameters=parameters)
        fit = Fit(camera, sized(camera, usual, index, settings, 5.0), np.diag(spread))
        rough.append((judged(fit, usual, index, 5.0), usual))
    best_score, found = max((one.score for one, _ in rough), default=0), []
    for one, usual in sorted(rough, key=lambda own: -own[0].odds(3 * best_score))[:LAYOUTS_TRIED]:
        freedom = Freedom(one.fit.camera, spread + deviations(30, 0), usual, free_sizes(usual, settings))
        fit = snapped(one.fit, index.lines, freedom, (10, 6))
        fit = replace(fit, pitch=sized(fit.camera, fit.pitch, index, settings, 3.0))
        found.append(judged(snapped(fit, index.lines, freedom, (6, 4, 3)), usual, index, 2.0))
    return found


def _is_borne_out(one: Candidate) -> bool:
    """A circle and a line fit any layout, so an area must show too, unless the user has given the markings."""
    least_px = max(LEAST_AREA_PX, LEAST_AREA_COVERED * (one.area_found_px + one.area_missing_px))
    has_area = one.area_found_px > least_px or one.fit.pitch.layout == "own"
    return has_area and one.covered >= LEAST_COVERED and one.inside >= LEAST_INSIDE and one.prior > LEAST_PRIOR


def _played_on(candidates: list[Candidate], scene: Scene) -> list[Candidate]:
    """Those around one centre spot. Of several pitches on a ground, it is the smallest that the play keeps to."""
    pitches: list[list[Candidate]] = []
    for one in sorted(candidates, key=lambda one: -one.score):
        same = next((own for own in pitches if _has_same_centre(one.fit, own[0].fit)), None)
        if same:
            same.append(one)
        else:
            pitches.append([one])
    if len(pitches) < 2:
        return [one for own in pitches for one in own]
    is_on = np.array([own[0].fit.pitch.contains(own[0].fit.camera.to_pitch(scene.feet), 1.0) for own in pitches])
    holds_the_play = is_on @ scene.say > KEPT_TO * (is_on.any(axis=0) @ scene.say)
    holding = [own for own, holds in zip(pitches, holds_the_play, strict=True) if holds]
    return min(holding, key=lambda own: own[0].fit.pitch.half_size.prod(), default=[])


def _has_same_centre(first: Fit, second: Fit) -> bool:
    return bool(np.linalg.norm(first.camera.to_pitch(second.camera.to_pixels(np.zeros(2)))) < SAME_CENTRE_M)


def _apart_m(first: Fit, second: Fit) -> float:
    pixels, ground = ground_in_view(first.camera, first.pitch, (20, 15))
    return float(np.linalg.norm(second.camera.to_pitch(pixels) - ground, axis=1).mean())
