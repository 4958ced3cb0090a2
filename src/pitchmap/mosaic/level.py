"""Which way is down, and which way the pitch runs: people are all about as tall, and most lines run along or across."""

import numpy as np

from pitchmap.core.arrays import Floats, unit
from pitchmap.geometry.camera import PAN, PARAMETER_COUNT, TILT, Camera, Z
from pitchmap.mosaic.adjust import Adjusted, adjust, attitude, deviations, stepped, with_attitude
from pitchmap.mosaic.lines import Lines
from pitchmap.mosaic.scene import Scene
from pitchmap.mosaic.stitch import Mosaic

USUAL_HEIGHT_M, HEIGHT_SPREAD = 1.6, 0.12
LEAST_PEOPLE, MOST_PEOPLE, MOST_POINTS = 8, 150, 700
DIRECTION_SPREAD = np.radians(0.7)
LOWEST_DEPRESSION = np.radians(1.5)
TILTS_FROM_ABOVE, HEIGHT_FROM_ABOVE_M = np.radians([3, 35]), 40.0
SAME_LEVELLING = 0.03
STEEP = np.radians(45)  # below it, a box's height is not a person's


def levellings(mosaic: Mosaic, scene: Scene) -> list[tuple[Adjusted, Floats]]:
    """Those that differ, the likeliest first, each with its lens's deviations."""
    every = [(level, spread) for lens, spread in mosaic.lenses() for level in _levelled(scene, lens, spread)]
    kept: list[tuple[Adjusted, Floats]] = []
    for level, spread in sorted(every, key=lambda own: own[0].cost):
        apart = [np.abs(level.camera.parameters - other.camera.parameters)[TILT:].max() for other, _ in kept]
        if min(apart, default=1) > SAME_LEVELLING:
            kept.append((level, spread))
    return kept


def _levelled(scene: Scene, lens: Camera, spread: Floats) -> list[Adjusted]:
    """Cameras above the origin, at a rough height, with the pitch's lines along x and y."""
    people = np.unique(np.linspace(0, len(scene.feet) - 1, MOST_PEOPLE).astype(int))[: len(scene.feet)]
    feet, heads = scene.feet[people], scene.heads[people]
    starts = [_by_people(lens, feet, heads)] if len(feet) >= LEAST_PEOPLE else []
    if type(lens) is Camera and not lens.parameters[-1]:
        step = np.eye(PARAMETER_COUNT)
        above = stepped(lens, step[Z] * (1 - HEIGHT_FROM_ABOVE_M))
        starts += [stepped(above, step[PAN] * (tilt - np.pi / 2)) for tilt in TILTS_FROM_ABOVE]
    found = [_by_lines(start, scene.lines, feet, heads, spread) for start in starts]
    return [*filter(None, found)]


def heights_m(camera: Camera, feet: Floats, heads: Floats) -> Floats:
    """How tall people are; NaN for those who stand above the horizon."""
    below, above = _slopes(camera, feet), _slopes(camera, heads)
    return -camera.position[2] * (1 - above / np.where(below > 0, below, np.nan))


def on_the_ground(camera: Camera, lines: Lines) -> Lines:
    return lines[camera.rays(lines.pixel)[:, 2] > LOWEST_DEPRESSION]


def off_axis(camera: Camera, lines: Lines) -> Floats:
    """(n, 2): the angle by which each point's line misses running along x, and along y.

    It is measured in the picture: between rays, an absurd lens would make every angle small.
    """
    points = camera.position + camera.rays(lines.pixel) + 1e-4 * np.eye(3)[:2, None]
    along = unit(np.nan_to_num(camera.to_pixels(points) - lines.pixel, nan=1.0))
    return (along[..., 0] * lines.direction[:, 1] - along[..., 1] * lines.direction[:, 0]).T


def direction_errors(camera: Camera, lines: Lines) -> Floats:
    """From whichever axis each is nearer to."""
    missed = off_axis(camera, lines)
    return np.where(np.abs(missed[:, 0]) < np.abs(missed[:, 1]), *missed.T) / DIRECTION_SPREAD


def height_errors(camera: Camera, feet: Floats, heads: Floats) -> Floats:
    """As the share by which each is taller than expected, which stays finite at the horizon."""
    below, above = _slopes(camera, feet), _slopes(camera, heads)
    return (1 - below * USUAL_HEIGHT_M / -camera.position[2] / (below - above)) / HEIGHT_SPREAD


def _slopes(camera: Camera, pixels: Floats) -> Floats:
    """How far each one's ray falls for a metre over the ground."""
    rays = camera.rays(pixels)
    return rays[:, 2] / np.hypot(rays[:, 0], rays[:, 1])


def _by_people(lens: Camera, feet: Floats, heads: Floats) -> Camera:
    step, spread = np.eye(PARAMETER_COUNT), deviations(turn=0.5)
    spread[Z] = 30
    # The furthest stand a little under the horizon.
    rays = lens.rays(feet)
    start = stepped(lens, step[PAN] * (np.quantile(np.arcsin(rays[:, 2]), 0.1) - 0.08))
    height_m = USUAL_HEIGHT_M / np.nanmedian(np.append(heights_m(start, feet, heads), 0.3))
    first = Adjusted(stepped(start, step[Z] * (1 - np.clip(height_m, 1.5, 30))))
    return adjust(first, lambda camera, _: height_errors(camera, feet, heads), spread, steps=12).camera


def _by_lines(start: Camera, lines: Lines, feet: Floats, heads: Floats, spread: Floats) -> Adjusted | None:
    own = on_the_ground(start, lines)
    if len(own) < 30:
        return None
    own, spread = own[:: len(own) // MOST_POINTS + 1], spread.copy()
    from_the_side = start.parameters[TILT] > STEEP and len(feet) >= LEAST_PEOPLE
    spread[Z] = 30 * from_the_side

    def errors(camera: Camera, _: Floats) -> Floats:
        return np.append(direction_errors(camera, own), height_errors(camera, feet, heads) if from_the_side else [])

    turned = (with_attitude(start, _about_z(angle) @ attitude(start)) for angle in np.radians(np.arange(-45, 45, 3)))
    prior = found = Adjusted(min(turned, key=lambda camera: np.log1p((direction_errors(camera, own) / 4) ** 2).sum()))
    for tolerance in (4, 1.5):
        found = adjust(found, errors, spread, prior, 6, tolerance)
    if found.camera.parameters[TILT] < STEEP:  # so the people did not give its height
        found = Adjusted(
            stepped(found.camera, np.eye(PARAMETER_COUNT)[Z] * (-HEIGHT_FROM_ABOVE_M - found.camera.position[Z]))
        )
    # Of all the lines, so that a start which sees few of them on the ground gains nothing by it.
    missed = np.abs(off_axis(found.camera, on_the_ground(found.camera, lines))).min(axis=1) / DIRECTION_SPREAD
    return Adjusted(found.camera, cost=-float(np.exp(-0.5 * missed**2).sum()))


def _about_z(angle: float) -> Floats:
    return np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
