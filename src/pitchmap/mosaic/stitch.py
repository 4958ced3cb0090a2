"""One picture of all that a video shows: a cylinder for a camera that turns, or else the plane of one snapshot."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from pitchmap.core.arrays import Floats, unit
from pitchmap.geometry.camera import PARAMETER_COUNT, Camera, Panorama, Size
from pitchmap.mosaic.adjust import Adjusted, adjust, at_points, attitude, deviations, stepped, with_attitude
from pitchmap.mosaic.links import Link, Linker, grid_of, mapped

FOCALS = np.geomspace(0.3, 4, 14)  # that are tried, in picture widths
TURNING_MISFIT_PX, LEAST_TURN = 1.5, np.radians(8)
WIDEST_PX, HIGHEST_PX, WIDEST_PLANE = 5000, 3000, 3.0
PANORAMA_FROM = 2.1  # times as wide as high


@dataclass(frozen=True, eq=False)
class Mosaic(ABC):
    size: Size
    picture_size: Size
    links: dict[int, Link]  # of the snapshots that are in it

    @abstractmethod
    def from_snapshot(self, index: int, pixels: Floats) -> Floats:
        """Its own pixels for those of the snapshot of an observation."""

    @abstractmethod
    def to_snapshot(self, index: int, pixels: Floats) -> Floats: ...

    @abstractmethod
    def lenses(self) -> list[tuple[Camera, Floats]]:
        """The cameras that it may be the picture of, wherever they stand, and their `deviations`."""

    @property
    def anchors(self) -> list[int]:
        return [index for index, link in self.links.items() if link.anchor == index]


@dataclass(frozen=True, eq=False)
class Plane(Mosaic):
    """For a camera that hardly moves, and for a drone, which sees little but the flat ground."""

    to_plane: dict[int, Floats]  # from each anchor, the one whose plane it is first

    def from_snapshot(self, index: int, pixels: Floats) -> Floats:
        return mapped(self._homography(index), pixels)

    def to_snapshot(self, index: int, pixels: Floats) -> Floats:
        return mapped(np.linalg.inv(self._homography(index)), pixels)

    def lenses(self) -> list[tuple[Camera, Floats]]:
        return any_lens(self.picture_size, self.size)

    def between(self, index: int, other: int) -> Floats:
        """The homography from one snapshot to another."""
        return np.linalg.inv(self._homography(other)) @ self._homography(index)

    def _homography(self, index: int) -> Floats:
        return self.to_plane[self.links[index].anchor] @ self.links[index].to_anchor


@dataclass(frozen=True, eq=False)
class Cylinder(Mosaic):
    view: Panorama
    cameras: dict[int, Camera]  # of the snapshots, at the same point as the view

    def from_snapshot(self, index: int, pixels: Floats) -> Floats:
        return self.view.to_pixels(self.view.position + self.cameras[index].rays(pixels))

    def to_snapshot(self, index: int, pixels: Floats) -> Floats:
        return self.cameras[index].to_pixels(self.view.position + self.view.rays(pixels))

    def lenses(self) -> list[tuple[Camera, Floats]]:
        return [(_upright(Panorama, self.view.focal, 0, self.size), deviations(log_focal=0.03))]


def stitch(linker: Linker) -> Cylinder | Plane:
    root = linker.main_anchor()
    from_root = linker.to_anchors_from(root)
    links = {index: link for index, link in linker.links.items() if link.anchor in from_root}
    ties = [(index, link) for index, link in linker.between_anchors if index in from_root]
    if not ties:  # a small turn may still tell the lens
        farthest = max(links, key=lambda index: np.abs(links[index].pairs.before - links[index].pairs.after).mean())
        ties = [(farthest, links[farthest])] * (farthest != root)
    anchors = _turning_cameras(root, ties, linker.size) if ties else None
    return _cylinder(anchors, links, linker.size) if anchors else _plane(from_root, links, linker.size)


def any_lens(picture_size: Size, size: Size) -> list[tuple[Camera, Floats]]:
    """From a long lens to a fisheye and a stitched panorama, for a picture in the middle of a plane of `size`."""
    side = max(picture_size)
    usual = [(Camera, 0.8, 0.0), (Camera, 1.5, 0.0), (Camera, 0.5, -0.2), (Camera, 0.4, -0.5)]
    if size != picture_size:  # it was put together by homographies, which no bending lens obeys
        return [(_upright(Camera, side * focal, 0, size), deviations(log_focal=0.35)) for focal in (0.8, 1.5)]
    wide = [(Panorama, 0.33, 0.0), (Panorama, 0.5, 0.0)] * (side > PANORAMA_FROM * picture_size[1])
    return [
        (_upright(kind, side * focal, bend, size), deviations(0, 1, 0.35, 0.15 * (kind is Camera)))
        for kind, focal, bend in (*wide, *usual)
    ]


def _upright(kind: type[Camera], focal: float, distortion: float, size: Size) -> Camera:
    return kind(np.array([0, 0, -1, 0, np.pi / 2, 0, np.log(focal), distortion]), size)


def _plane(from_root: dict[int, Floats], links: dict[int, Link], size: Size) -> Plane:
    """It grows alike on all sides, so that the lens stays in its middle."""
    to_root = {anchor: np.linalg.inv(homography) for anchor, homography in from_root.items()}
    shown = np.vstack([mapped(homography, grid_of(size)) for homography in to_root.values()])
    growth = np.clip(2 * np.nanmax(np.abs(shown / size - 0.5), axis=0), 1, WIDEST_PLANE)
    width, height = np.rint(growth * size).astype(int).tolist()
    shift = np.array([[1, 0, (width - size[0]) / 2], [0, 1, (height - size[1]) / 2], [0, 0, 1]])
    return Plane((width, height), size, links, {anchor: shift @ own for anchor, own in to_root.items()})


def _turning_cameras(root: int, ties: list[tuple[int, Link]], size: Size) -> dict[int, Camera] | None:
    """Bundle adjustment of each anchor's attitude and zoom, and of one distortion. None if turning does not fit."""
    chained = min((_chained(root, ties, size, size[0] * focal) for focal in FOCALS), key=lambda own: _misfit(own, ties))
    place = {anchor: index for index, anchor in enumerate(chained)}

    def cameras(unknowns: Floats) -> dict[int, Camera]:
        steps = np.zeros((len(chained), PARAMETER_COUNT))
        steps[1:, 3:7], steps[:, 7] = unknowns[2:].reshape(-1, 4), unknowns[1]
        steps[:, 6] += unknowns[0]
        return {anchor: stepped(camera, step) for (anchor, camera), step in zip(chained.items(), steps, strict=True)}

    def errors(unknowns: Floats) -> Floats:
        return np.concatenate([unknowns[:2] / (1.0, 0.05), *_tie_errors(cameras(unknowns), ties)])

    depends = np.zeros((len(ties), 4 * len(chained) + 2), bool)
    for row, (later, link) in zip(depends, ties, strict=True):
        row[:2] = row[2 + 4 * place[later] :][:4] = row[2 + 4 * place[link.anchor] :][:4] = True
    depends = np.repeat(np.delete(depends, np.s_[2:6], axis=1), [2 * len(link.pairs) for _, link in ties], axis=0)
    sparsity = np.vstack([np.eye(2, depends.shape[1], dtype=bool), depends])
    solved = least_squares(
        errors,
        np.zeros(depends.shape[1]),
        loss="soft_l1",
        jac_sparsity=sparsity,
        x_scale="jac",
        max_nfev=25,
        tr_options={"atol": 1e-10, "btol": 1e-10, "maxiter": 2000},
    )
    found = cameras(solved.x)
    ahead = np.array([attitude(camera)[:, 2] for camera in found.values()])
    has_turned = np.arccos((ahead @ ahead.T).min().clip(-1, 1)) > LEAST_TURN
    return (
        found if has_turned and _misfit(found, ties) < TURNING_MISFIT_PX and found[root].focal < 4 * size[0] else None
    )


def _chained(root: int, ties: list[tuple[int, Link]], size: Size, focal: float) -> dict[int, Camera]:
    """Each from a neighbour, as if the root had this focal length."""
    cameras = {root: _upright(Camera, focal, 0, size)}
    for anchor in (queue := [root]):
        for later, link in ties:
            if anchor in (later, link.anchor) and (other := later + link.anchor - anchor) not in cameras:
                cameras[other] = _turned(
                    cameras[anchor], link if other == later else Link(later, link.pairs.reversed(), link.to_anchor)
                )
                queue.append(other)
    return cameras


def _turned(anchor: Camera, link: Link) -> Camera:
    rays, camera = anchor.rays(link.pairs.before), anchor
    for _ in range(2):
        own = camera.rays(link.pairs.after)
        camera = stepped(camera, np.eye(PARAMETER_COUNT)[6] * np.log(own.std(axis=0).sum() / rays.std(axis=0).sum()))
        turn = Rotation.align_vectors(rays, camera.rays(link.pairs.after))[0]
        camera = with_attitude(camera, turn.as_matrix() @ attitude(camera))
    return camera


def _tie_errors(cameras: dict[int, Camera], ties: list[tuple[int, Link]]) -> list[Floats]:
    seen = [(cameras[later], cameras[link.anchor].rays(link.pairs.before), link.pairs.after) for later, link in ties]
    return [np.nan_to_num(own.to_pixels(own.position + rays) - pixels, nan=1e3).ravel() for own, rays, pixels in seen]


def _misfit(cameras: dict[int, Camera], ties: list[tuple[int, Link]]) -> float:
    return float(np.abs(np.concatenate(_tie_errors(cameras, ties))).clip(max=50).mean())


def _cylinder(anchors: dict[int, Camera], links: dict[int, Link], size: Size) -> Cylinder:
    cameras = {}
    for index, link in links.items():
        anchor = anchors[link.anchor]
        errors = at_points(anchor.position + anchor.rays(link.pairs.before), link.pairs.after, 1.0)
        cameras[index] = adjust(Adjusted(_turned(anchor, link)), errors, deviations(log_focal=0.3), steps=2).camera
    # The axis is square to every picture's rows, as a camera on a tripod is level.
    right, down, ahead = np.array([attitude(camera) for camera in anchors.values()]).transpose(2, 0, 1)
    axis = np.linalg.eigh(right.T @ right + 1e-4 * ahead.T @ ahead)[1][:, 0]
    axis *= np.sign(axis @ down.sum(axis=0))
    across = unit(np.cross(axis, ahead.mean(axis=0)))
    facing = np.column_stack([across, axis, np.cross(across, axis)])
    rays = np.vstack([camera.rays(grid_of(size, 40, 24)) for camera in anchors.values()]) @ facing
    half = np.abs(np.arctan2(rays[:, 0], rays[:, 2])).max(), np.abs(rays[:, 1] / np.hypot(rays[:, 0], rays[:, 2])).max()
    focal = min(float(np.median([camera.focal for camera in anchors.values()])), WIDEST_PX / 2 / half[0])
    whole = round(2.04 * half[0] * focal), min(round(2.04 * half[1] * focal), HIGHEST_PX)
    view = with_attitude(_upright(Panorama, focal, 0, whole), facing)
    assert isinstance(view, Panorama)
    return Cylinder(whole, size, links, view, cameras)
