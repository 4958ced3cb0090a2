"""A made-up match at a club's ground, filmed as clubs film: from a mast, by hand, as a panorama or from a drone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.camera import PAN, TILT, Camera, Panorama
from pitchmap.geometry.layouts import LAYOUTS
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.synthetic import director
from pitchmap.synthetic.ball import draw_ball
from pitchmap.synthetic.club_ground import ClubGround
from pitchmap.synthetic.director import FRAME_RATE
from pitchmap.synthetic.figures import Figure, stand
from pitchmap.synthetic.kits import Person, random_kit
from pitchmap.synthetic.match import kit_of
from pitchmap.synthetic.passing import TEAM_SIZE
from pitchmap.synthetic.play import Moment, play
from pitchmap.video import drawing
from pitchmap.video.encoding import write_video

KINDS = "follow", "panorama", "drone", "follow", "fisheye", "follow", "hand-held"
SIZE, PANORAMA_SIZE = (1280, 720), (2560, 720)
PLACES_BY_NEED = 0, 2, 5, 7, 9, 3, 6, 1, 4, 8, 10  # a smaller team has the first of these
HEIGHTS_M = {11: (1.7, 1.85), 9: (1.45, 1.7), 7: (1.3, 1.6), 5: (1.2, 1.8)}
OVERHEAD_TILT, SPECTATORS = np.radians(45), 14


@dataclass(frozen=True, eq=False)
class ClubTake:
    image: Image
    camera: Camera
    xy: Floats  # of the players, one team after the other
    boxes: Floats  # of everyone in view, spectators too


class ClubMatch:
    def __init__(self, seed: int, mast_moved_m: float = 0) -> None:
        """Seeds that follow each other go through every layout and every kind of camera."""
        self.seed, self.kind = seed, KINDS[seed % len(KINDS)]
        rng = np.random.default_rng(seed)
        self.ground = ClubGround.random(rng, LAYOUTS[seed % len(LAYOUTS)])
        self.pitch = pitch = self.ground.pitch
        side = PLACES_BY_NEED[: pitch.players_a_side]
        self._places = [team * TEAM_SIZE + place for team in (0, 1) for place in side]
        self.height_m = rng.uniform(*HEIGHTS_M[pitch.players_a_side])
        kits = [*map(kit_of, self._places), *(random_kit(rng) for _ in range(SPECTATORS))]
        self._figures = [Figure(Person.random(rng, kit)) for kit in kits]
        self._spectators = rng.uniform((-0.4, 1), (0.4, 3), (SPECTATORS, 2)) * (pitch.length, -1) - (0, pitch.width / 2)
        self._mast = np.array(
            [rng.normal(0, 0.05) * pitch.length + mast_moved_m, pitch.width / 2 + rng.uniform(3, 8), -rng.uniform(3, 8)]
        )
        self._lens = rng.random(3)

    def takes(self, every: int = 1) -> Iterator[ClubTake]:
        following = director.following(self._moments(), np.zeros(2))
        still = self.ground.draw(self._camera(0, np.zeros(2))) if self.kind in ("panorama", "fisheye") else None
        for frame, (moment, aim) in islice(enumerate(following), 0, None, every):
            camera = self._camera(frame / FRAME_RATE, aim)
            yield self._film(self.ground.draw(camera) if still is None else still.copy(), camera, moment)

    def write(self, path: Path, seconds: float, every: int = 1) -> list[Camera]:
        """Returns each frame's camera."""
        cameras: list[Camera] = []

        def frames() -> Iterator[tuple[float, Image]]:
            for frame, take in enumerate(islice(self.takes(every), round(seconds * FRAME_RATE / every))):
                cameras.append(take.camera)
                yield frame * every / FRAME_RATE, take.image

        write_video(path, frames(), self._camera(0, np.zeros(2)).size, FRAME_RATE / every, quality=21)
        return cameras

    def _moments(self) -> Iterator[Moment]:
        shrink = self.pitch.half_size / STANDARD_PITCH.half_size
        for moment in play(np.random.default_rng([self.seed, 1]), FRAME_RATE):
            yield replace(moment, xy=moment.xy * shrink, velocity=moment.velocity * shrink, ball=moment.ball * shrink)

    def _camera(self, time: float, aim: Floats) -> Camera:
        pitch, (zoom, lean, bend) = self.pitch, self._lens
        roll, wander = 0.04 * (lean - 0.5), np.sin(time * np.array([0.13, 0.21, 0.17]) + 6 * self._lens)
        to_corner = float(np.arctan2(pitch.length / 2 + abs(self._mast[0]), self._mast[1] - pitch.width / 2))
        if self.kind == "panorama":
            focal = PANORAMA_SIZE[0] / (2 * to_corner + 0.1)
            pose = Camera.looking_at(self._mast, np.array([self._mast[0], pitch.width / 6]), focal, PANORAMA_SIZE, roll)
            return Panorama(pose.parameters, pose.size)
        if self.kind == "fisheye":
            target = np.array([0, pitch.width / 5])
            return Camera.looking_at(self._mast, target, 480 + 120 * zoom, SIZE, roll, -0.3 - 0.25 * bend)
        if self.kind == "drone":
            height = 0.85 * pitch.length
            position = np.array([0, (0.02 + lean**2) * 0.7 * height, -height]) + 0.03 * height * wander
            return Camera.looking_at(position, 0.03 * height * wander[:2], 850 + 150 * zoom, SIZE, 0.02 * wander[2])
        by_hand = self.kind == "hand-held"
        focal = (850 + 450 * zoom) * (1 + 0.1 * wander[0])
        position = self._mast + by_hand * wander * (0.3, 0.3, 0.05)
        return Camera.looking_at(
            position, aim * (1.1, 0.6), focal, SIZE, roll + by_hand * 0.02 * wander[1], -0.05 * bend
        )

    def _film(self, image: Image, camera: Camera, moment: Moment) -> ClubTake:
        xy, boxes = np.vstack([moment.xy[self._places], self._spectators]), list[Floats | None]()
        for index in np.argsort(-np.linalg.norm(xy - camera.position[:2], axis=1)).tolist():
            place, figure = [*self._places, -1][min(index, len(self._places))], self._figures[index]
            if not camera.shows(camera.to_pixels(xy[index]), 100):
                continue
            if camera.parameters[TILT] < OVERHEAD_TILT:
                boxes.append(_from_above(image, camera, xy[index], figure.person, moment.facing[place]))
                continue
            effort = min(float(np.linalg.norm(moment.velocity[place])) / 4, 1) * (place >= 0)
            sprite = figure.sprite(moment.facing[place] - camera.parameters[PAN], moment.stride[place], effort)
            boxes.append(stand(image, camera, xy[index], sprite, (self.height_m if place >= 0 else 1.75) / 1.8))
        draw_ball(image, camera, moment)
        shown = np.reshape([box for box in boxes if box is not None], (-1, 4))
        return ClubTake(image, camera, xy[: len(self._places)], shown)


def _from_above(image: Image, camera: Camera, xy: Floats, person: Person, facing: float) -> Floats:
    """A shadow, legs, shoulders and a head. Returns their box."""
    across = 0.2 * np.array([-np.sin(facing), np.cos(facing), 0])
    feet, chest, head = (np.append(xy, -up) for up in (0, 1.35, 1.65))
    pixels = camera.to_pixels(np.array([feet, chest - across, chest + across, head, feet + (0.7, -0.7, 0)]))
    metre = camera.focal / float(np.linalg.norm(feet - camera.position))
    drawing.stroke(image, pixels[[0, 4]], np.array(cv2.mean(image[::40, ::40])[:3]) * 0.6, 0.35 * metre)
    drawing.stroke(image, pixels[[0, 3]], person.kit.shorts, 0.3 * metre)
    drawing.stroke(image, pixels[1:3], person.kit.shirt, 0.35 * metre)
    drawing.disc(image, pixels[3], 0.1 * metre, person.hair)
    return np.concatenate([pixels[:4].min(axis=0) - 0.2 * metre, pixels[:4].max(axis=0) + 0.2 * metre])
