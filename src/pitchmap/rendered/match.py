"""A made-up match, filmed from a tripod and written as a SoccerNet sequence with exact labels."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap import drawing
from pitchmap.arrays import Floats, Image
from pitchmap.files import new_file
from pitchmap.formats.soccernet import CATEGORY_IDS
from pitchmap.geometry.camera import PAN, Camera, Size
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.ingest.soccernet import LABELS_FILE, NO_SEQUENCE, image_id
from pitchmap.progress import with_progress
from pitchmap.rendered.figures import NO_NUMBER, Figure, stand
from pitchmap.rendered.kits import Kit, Person
from pitchmap.rendered.play import GOALKEEPERS, REFEREE, TEAM_SIZE, TOP_SPEED, Moment, play
from pitchmap.rendered.stadium import Stadium
from pitchmap.rendered.textures import grass_texture, wall_texture
from pitchmap.video_writer import write_video

FRAME_RATE = 25
TRIPOD = np.array([0.0, 66.0, -17.0])
VIDEO_FILE = "video.mp4"
BALL_RADIUS_M = 0.12
# Shirt, shorts and socks of the left team, the right team, their goalkeepers and the referee.
KITS = (
    ((205, 35, 45), (235, 235, 235), (205, 35, 45)),
    ((45, 95, 215), (30, 45, 110), (45, 95, 215)),
    ((245, 150, 30), (245, 150, 30), (245, 150, 30)),
    ((230, 110, 200), (230, 110, 200), (230, 110, 200)),
    ((235, 225, 50), (25, 25, 25), (25, 25, 25)),
)


@dataclass(frozen=True, eq=False)
class Take:
    """One frame and its truth."""

    image: Image
    camera: Camera
    moment: Moment
    boxes: dict[int, Floats]  # of the athletes whose feet are in view


class RenderedMatch:
    def __init__(self, seed: int = 0, size: Size = (1280, 720)) -> None:
        self.seed, self.size = seed, size
        rng = np.random.default_rng(seed)
        self.stadium = Stadium(STANDARD_PITCH, grass_texture(rng, (84, 130, 58)), wall_texture(rng))
        numbers = [
            *(number for _ in range(2) for number in (1, *rng.permutation(np.arange(2, 30))[: TEAM_SIZE - 1])),
            NO_NUMBER,
        ]
        self.figures = [Figure(Person.random(rng, _kit(index)), int(number)) for index, number in enumerate(numbers)]

    def takes(self) -> Iterator[Take]:
        aim, aim_velocity = np.array([-6.0, -3.0]), np.zeros(2)
        for frame, moment in enumerate(play(np.random.default_rng([self.seed, 1]), FRAME_RATE)):
            aim_velocity += (1.5 * (moment.ball * (0.9, 0.5) - (0, 4) - aim) - 2.4 * aim_velocity) / FRAME_RATE
            aim = aim + aim_velocity / FRAME_RATE
            span = 42 + 5 * np.sin(frame / FRAME_RATE / 3)
            focal = self.size[0] * float(np.linalg.norm(TRIPOD - (*aim, 0))) / span
            yield self._film(moment, Camera.looking_at(TRIPOD, aim, focal, self.size))

    def _film(self, moment: Moment, camera: Camera) -> Take:
        image, boxes = self.stadium.draw(camera), {}
        feet = camera.to_pixels(moment.xy)
        for index in np.argsort(feet[:, 1]).tolist():
            if camera.shows(feet[index], self.size[1] / 5):
                effort = min(float(np.linalg.norm(moment.velocity[index])) / TOP_SPEED * 1.5, 1)
                sprite = self.figures[index].sprite(
                    moment.facing[index] - camera.parameters[PAN], moment.stride[index], effort
                )
                box = stand(image, camera, moment.xy[index], sprite)
                if box is not None and camera.shows(feet[index]):
                    boxes[index] = box
        centre, radius = (
            camera.to_pixels(np.append(moment.ball, -BALL_RADIUS_M)),
            float(camera.upright_px(moment.ball, BALL_RADIUS_M)),
        )
        drawing.disc(image, centre + 0.3 * radius, 0.8 * radius, (70, 95, 60))
        drawing.disc(image, centre, 0.8 * radius, (240, 240, 235))
        return Take(image, camera, moment, boxes)

    def write(self, folder: Path, seconds: float, overwrite: bool = False, progress: bool = False) -> None:
        count = round(seconds * FRAME_RATE)
        annotations: list[dict[str, Any]] = []

        def frames() -> Iterator[tuple[float, Image]]:
            for frame, take in enumerate(with_progress(islice(self.takes(), count), count, "drawing", progress)):
                annotations.extend(self._annotation(frame, index, take) for index in take.boxes)
                yield frame / FRAME_RATE, take.image

        with new_file(folder / VIDEO_FILE, overwrite) as video, new_file(folder / LABELS_FILE, overwrite) as labels:
            write_video(video, frames(), self.size, FRAME_RATE, quality=19)
            labelled = dict.fromkeys(("has_labeled_person", "has_labeled_pitch", "has_labeled_camera"), True)
            content = {
                "info": {"name": "rendered match", "frame_rate": FRAME_RATE, "seq_length": count},
                "images": [{"image_id": image_id(NO_SEQUENCE, frame), **labelled} for frame in range(count)],
                "annotations": annotations,
                "categories": [{"id": number, "name": role} for role, number in CATEGORY_IDS.items()],
            }
            labels.write_text(json.dumps(content), encoding="utf-8")

    def _annotation(self, frame: int, index: int, take: Take) -> dict[str, Any]:
        role = "referee" if index == REFEREE else "goalkeeper" if index in GOALKEEPERS else "player"
        left, top, right, bottom = take.boxes[index].round(1).tolist()
        return {
            "image_id": image_id(NO_SEQUENCE, frame),
            "track_id": index + 1,
            "supercategory": "object",
            "category_id": CATEGORY_IDS[role],
            "attributes": {
                "role": role,
                "team": ("left", "right", None)[index // TEAM_SIZE],
                "jersey": None if index == REFEREE else str(self.figures[index].number),
            },
            "bbox_image": {"x": left, "y": top, "w": round(right - left, 1), "h": round(bottom - top, 1)},
            "bbox_pitch": {
                f"{axis}_bottom_{place}": value
                for place in ("left", "middle", "right")
                for axis, value in zip("xy", take.moment.xy[index].round(3).tolist(), strict=True)
            },
        }


def _kit(index: int) -> Kit:
    shirt, shorts, socks = np.array(
        KITS[4 if index == REFEREE else index // TEAM_SIZE + 2 * (index in GOALKEEPERS)], float
    )
    return Kit(shirt, shirt, shorts, socks, "plain")
