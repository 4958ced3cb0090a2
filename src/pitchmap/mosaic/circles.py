"""The centre circle, which gives a levelled camera its place and its scale."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pitchmap.core.arrays import Bools, Floats, unit
from pitchmap.geometry.camera import PAN, POSITION, Camera
from pitchmap.mosaic.adjust import Adjusted, adjust
from pitchmap.mosaic.level import DIRECTION_SPREAD, off_axis, on_the_ground
from pitchmap.mosaic.lines import Lines

RADIUS_M = 6.0  # that it is given until the layout is known
TRIALS, MOST_TRIED, MOST_CIRCLES = 8000, 800, 7
ON_IT_PX, ALONG_IT = 2.5, np.cos(np.radians(10))
RADII_M, MOST_STRETCH = (1.2, 18.0), 1.7
SECTORS, LEAST_SECTORS = 24, 13
LEAST_ON_HALFWAY = 8


@dataclass(frozen=True, eq=False)
class Centred:
    camera: Camera  # with the circle around the origin, and the halfway line along y
    colour: Floats


def centred_cameras(camera: Camera, lines: Lines, spread: Floats) -> Iterator[Centred]:
    """One for each circle that has a line through its middle."""
    lines = on_the_ground(camera, lines)
    missed = np.abs(off_axis(camera, lines)).min(axis=1)
    straight, curved = lines[missed < 3 * DIRECTION_SPREAD], lines[missed > 2 * DIRECTION_SPREAD]
    everywhere = _Ground(camera, lines)
    for _ in range(MOST_CIRCLES):
        if len(curved) < LEAST_SECTORS:
            return
        unexplained = _Ground(camera, curved)
        if (ellipse := unexplained.best_ellipse()) is None:
            return
        for _ in range(3):
            on_it = everywhere.on(ellipse[None])[0]
            ellipse = everywhere.fitted(on_it) if on_it.sum() > 8 else ellipse
        is_used = unexplained.on(ellipse[None], 3 * ON_IT_PX)[0]
        curved = curved[~is_used]
        centre, radii = (part[0] for part in _shapes(ellipse[None]))
        if (
            _is_plausible(radii)
            and len(np.unique(_sectors(everywhere.xy[on_it], centre[None], radii[None]))) >= LEAST_SECTORS
        ):
            placed = _on_the_circle(camera, lines[on_it], straight, centre, radii, spread)
            colour = unit(np.median(lines.colour[on_it], axis=0))
            yield from (Centred(one, colour) for one in _with_halfway_line(placed, lines.coloured_like(colour)))


class _Ground:
    """Lines seen from above. An ellipse with its axes along theirs is a x² + b x + c y + d + y² = 0."""

    def __init__(self, camera: Camera, lines: Lines) -> None:
        self.xy, self._colour = camera.to_pitch(lines.pixel), lines.colour
        self._per_pixel = np.stack([camera.to_pitch(lines.pixel + step) - self.xy for step in np.eye(2)], axis=1)
        self._direction = lines.direction
        (x, y), (dx, dy) = self.xy.T, unit((lines.direction[..., None] * self._per_pixel).sum(axis=1)).T
        self._through = np.column_stack([x * x, x, y, np.ones(len(x)), y * y])
        self._along = np.column_stack([2 * x * dx, dx, dy, 0 * x, 2 * y * dy])

    def best_ellipse(self) -> Floats | None:
        """RANSAC: two points and their directions give one."""
        rng = np.random.default_rng(0)
        first = rng.integers(len(self.xy), size=TRIALS)
        others = rng.integers(len(self.xy), size=(TRIALS, 6))
        apart = np.linalg.norm(self.xy[others] - self.xy[first, None], axis=2)
        suits = ((self._colour[others] * self._colour[first, None]).sum(axis=2) > 0.8) & (apart > 1) & (apart < 25)
        second = others[np.arange(TRIALS), suits.argmax(axis=1)]
        rows = np.stack([part[at] for part in (self._through, self._along) for at in (first, second)], axis=1)
        rows = rows[np.abs(np.linalg.det(rows[..., :4])) > 1e-6]
        ellipses = np.linalg.solve(rows[..., :4], -rows[..., 4:])[..., 0]
        ellipses = ellipses[_is_plausible(_shapes(ellipses)[1])][:MOST_TRIED]
        if not len(ellipses):
            return None
        on_it, sector = self.on(ellipses), _sectors(self.xy, *_shapes(ellipses))
        filled = np.zeros((len(ellipses), SECTORS + 1), bool)
        np.put_along_axis(filled, np.where(on_it, sector, SECTORS), True, axis=1)
        filled_count = filled[:, :SECTORS].sum(axis=1)
        best = (filled_count + np.log1p(on_it.sum(axis=1))).argmax()
        return ellipses[best] if filled_count[best] >= LEAST_SECTORS // 2 else None

    def on(self, ellipses: Floats, within_px: float = ON_IT_PX) -> Bools:
        """(ellipses, points)."""
        value, (across, down) = self._values(ellipses)
        slope = np.hypot(across, down) + 1e-9
        is_along = np.abs(across * self._direction[:, 1] - down * self._direction[:, 0]) > ALONG_IT * slope
        return (np.abs(value) < within_px * slope) & is_along

    def fitted(self, chosen: Bools) -> Floats:
        return np.linalg.lstsq(self._through[chosen, :4], -self._through[chosen, 4])[0]

    def _values(self, ellipses: Floats) -> tuple[Floats, list[Floats]]:
        """Each one's left side at each point, and how a pixel across and a pixel down change that."""
        a, b, c, _ = ellipses.T[..., None]
        by_x, by_y = 2 * a * self.xy[:, 0] + b, 2 * self.xy[:, 1] + c
        slopes = [by_x * step[:, 0] + by_y * step[:, 1] for step in self._per_pixel.swapaxes(0, 1)]
        return ellipses @ self._through[:, :4].T + self._through[:, 4], slopes


def _shapes(ellipses: Floats) -> tuple[Floats, Floats]:
    """Centres and radii; NaN for what is no ellipse."""
    a, b, c, d = ellipses.T
    with np.errstate(invalid="ignore", divide="ignore"):
        centre = np.column_stack([-b / (2 * a), -c / 2])
        squared = a * centre[:, 0] ** 2 + centre[:, 1] ** 2 - d
        return centre, np.sqrt(np.column_stack([squared / a, squared]))


def _is_plausible(radii: Floats) -> Bools:
    least, most = radii.min(axis=-1), radii.max(axis=-1)
    return (least > RADII_M[0]) & (most < RADII_M[1]) & (most < MOST_STRETCH * least)


def _sectors(xy: Floats, centres: Floats, radii: Floats) -> Floats:
    x, y = np.moveaxis((xy - centres[:, None]) / radii[:, None], -1, 0)
    return (np.arctan2(y, x) / (2 * np.pi) * SECTORS // 1 % SECTORS).astype(int)


def _on_the_circle(
    camera: Camera, circle: Lines, straight: Lines, centre: Floats, radii: Floats, spread: Floats
) -> Camera:
    """The ellipse becomes round, while the straight lines keep their directions."""
    parameters, straight = camera.parameters.copy(), straight[:: len(straight) // 300 + 1]
    parameters[POSITION] = (camera.position - np.append(centre, 0)) * RADIUS_M / radii[0]
    prior = found = Adjusted(replace(camera, parameters=parameters))
    axis = np.abs(off_axis(camera, straight)).argmin(axis=1)[:, None]
    around = unit((camera.to_pitch(circle.pixel) - centre) / radii) * RADIUS_M

    def errors(own: Camera, _: Floats) -> Floats:
        aside = ((own.to_pixels(around) - circle.pixel) * circle.direction[:, ::-1] * (1, -1)).sum(axis=1)
        return np.append(aside, np.take_along_axis(off_axis(own, straight), axis, axis=1) / (2 * DIRECTION_SPREAD))

    for tolerance in (10, 2, 2):
        found = adjust(found, errors, spread + 30 * (np.arange(len(spread)) < 3), prior, 3, tolerance)
        around = unit(np.nan_to_num(found.camera.to_pitch(circle.pixel))) * RADIUS_M
    return found.camera


def _with_halfway_line(camera: Camera, lines: Lines) -> Iterator[Camera]:
    """Each is turned so that the foot of its picture is on the near side, or on the left end."""
    for quarter in range(4):
        turn = np.exp(0.5j * np.pi * quarter)
        parameters, place = camera.parameters.copy(), complex(*camera.position[:2]) * turn
        parameters[:2], parameters[PAN] = (place.real, place.imag), parameters[PAN] + np.angle(turn)
        turned = replace(camera, parameters=parameters)
        xy = turned.to_pitch(lines.pixel)
        is_on_it = (np.abs(xy[:, 0]) < 0.08 * RADIUS_M) & (np.abs(xy[:, 1]) < 2 * RADIUS_M)
        if (
            is_right_way_round(turned)
            and (is_on_it & (np.abs(off_axis(turned, lines)[:, 1]) < 0.08)).sum() >= LEAST_ON_HALFWAY
        ):
            yield turned


def is_right_way_round(camera: Camera) -> bool:
    """+x is to the picture's right or, from behind a goal, ahead."""
    right = camera.projection[0, :2]
    return bool(right[0] + 0.3 * right[1] > 0)
