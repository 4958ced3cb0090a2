"""A made-up match, filmed from a tripod and written as a SoccerNet sequence with exact labels."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import cv2
import numpy as np
import pyarrow as pa

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.files import new_file
from pitchmap.core.progress import with_progress
from pitchmap.geometry.boxes import centres, with_sizes
from pitchmap.geometry.camera import PAN, Camera, Size
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.outputs.formats.soccernet import CATEGORY_IDS
from pitchmap.state.positions import BALL_TRACK
from pitchmap.synthetic import director
from pitchmap.synthetic.ball import ball_box, draw_ball, draw_shadow
from pitchmap.synthetic.director import FRAME_RATE
from pitchmap.synthetic.figures import NO_NUMBER, Figure, stand
from pitchmap.synthetic.kits import Kit, Person
from pitchmap.synthetic.passing import TEAM_SIZE
from pitchmap.synthetic.play import GOALKEEPERS, REFEREE, TOP_SPEED, Moment, play
from pitchmap.synthetic.recorded import recorded_play
from pitchmap.synthetic.stadium import Stadium
from pitchmap.synthetic.textures import grass_texture, wall_texture
from pitchmap.video.encoding import write_video
from pitchmap.video.soccernet import LABELS_FILE, NO_SEQUENCE, image_id

SUBSTITUTION_EVERY_S, DUSK_S = 540, 2700
DUSK_LIGHT = np.array([0.78, 0.68, 0.6])
VIDEO_FILE, ROSTER_FILE = "video.mp4", "roster.csv"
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
    squad: list[int]  # who plays in each place


class SyntheticMatch:
    def __init__(
        self,
        seed: int = 0,
        size: Size = (1280, 720),
        second_half: bool = False,
        broadcast: bool = False,
        tracking: pa.Table | None = None,
        blank_shirts: bool = False,
    ) -> None:
        """A broadcast has close-ups, replays, substitutions and fading light. Play is made up, unless it is tracked."""
        self._tracking, self._blank_shirts = tracking, blank_shirts
        self.seed, self.size, self.second_half, self.broadcast = seed, size, second_half, broadcast
        self._rng = rng = np.random.default_rng(seed)
        self.stadium = Stadium(STANDARD_PITCH, grass_texture(rng, (84, 130, 58)), wall_texture(rng))
        numbers = [
            *(number for _ in range(2) for number in (1, *rng.permutation(np.arange(2, 30))[: TEAM_SIZE - 1])),
            NO_NUMBER,
        ]
        self.figures = [Figure(Person.random(rng, kit_of(index)), int(number)) for index, number in enumerate(numbers)]

    def moments(self) -> Iterator[Moment]:
        rng = np.random.default_rng([self.seed, 1 + self.second_half])
        moments = play(rng, FRAME_RATE) if self._tracking is None else recorded_play(self._tracking, FRAME_RATE)
        return map(Moment.turned, moments) if self.second_half else moments

    def takes(self, every: int = 1) -> Iterator[Take]:
        squad, on_air = list(range(REFEREE + 1)), director.main_camera(self.moments(), self.size)
        if not self.broadcast:
            yield from (self._film(moment, camera, squad) for moment, camera, _ in islice(on_air, 0, None, every))
            return
        substitutions = 0
        directed = director.broadcast(on_air, self.size, np.random.default_rng([self.seed, 3]))
        for frame, (moment, camera, live) in islice(enumerate(directed), 0, None, every):
            if not live and frame / FRAME_RATE > (substitutions + 1) * SUBSTITUTION_EVERY_S:
                squad, substitutions = self._substitute(squad, substitutions % 2), substitutions + 1
            take = self._film(moment, camera, squad)
            light = 1 + (DUSK_LIGHT - 1) * min(frame / FRAME_RATE / DUSK_S, 1)
            yield replace(take, image=cv2.transform(take.image, np.diag(light)), boxes=take.boxes if live else {})

    def _substitute(self, squad: list[int], team: int) -> list[int]:
        place = team * TEAM_SIZE + int(self._rng.integers(1, TEAM_SIZE))
        number = 30 + len(self.figures) - REFEREE
        self.figures.append(Figure(Person.random(self._rng, kit_of(place)), number))
        return [len(self.figures) - 1 if index == place else who for index, who in enumerate(squad)]

    def _film(self, moment: Moment, camera: Camera, squad: list[int]) -> Take:
        image, boxes = self.stadium.draw(camera), {}
        feet = camera.to_pixels(moment.xy)
        draw_shadow(image, camera, moment)
        furthest_first = np.argsort(np.append(feet[:, 1], camera.to_pixels(moment.ball)[1]))
        for index in furthest_first.tolist():
            if index == len(feet):
                draw_ball(image, camera, moment)
            elif camera.shows(feet[index], self.size[1] / 5):
                effort = min(float(np.linalg.norm(moment.velocity[index])) / TOP_SPEED * 1.5, 1)
                figure = self.figures[squad[index]]
                sprite = (Figure(figure.person) if self._blank_shirts else figure).sprite(
                    moment.facing[index] - camera.parameters[PAN], moment.stride[index], effort
                )
                box = stand(image, camera, moment.xy[index], sprite)
                if box is not None and camera.shows(feet[index]):
                    boxes[index] = box
        return Take(image, camera, moment, boxes, squad)

    def write(
        self, folder: Path, seconds: float, overwrite: bool = False, progress: bool = False, every: int = 1
    ) -> None:
        """With `every` at 2, only the frames that a run analyses are drawn, in half the time."""
        frame_rate = FRAME_RATE / every
        count = sum(1 for _ in islice(self.moments(), 0, round(seconds * FRAME_RATE), every))  # tracked play may end
        labelled = dict.fromkeys(("has_labeled_person", "has_labeled_pitch", "has_labeled_camera"), True)
        content = {
            "info": {"name": "synthetic match", "frame_rate": frame_rate, "seq_length": count},
            "images": [{"image_id": image_id(NO_SEQUENCE, frame), **labelled} for frame in range(count)],
            "categories": [{"id": number, "name": role} for role, number in CATEGORY_IDS.items()],
        }

        def frames(labels: TextIO) -> Iterator[tuple[float, Image]]:
            """A half's annotations do not fit in memory, so they are written as they come."""
            labels.write(json.dumps(content)[:-1] + ', "annotations": [')
            separator = "\n"
            for frame, take in enumerate(with_progress(islice(self.takes(every), count), count, "drawing", progress)):
                for annotation in (
                    *(self._annotation(frame, index, take) for index in take.boxes),
                    *_ball_annotation(frame, take),
                ):
                    labels.write(separator + json.dumps(annotation))
                    separator = ",\n"
                yield frame / frame_rate, take.image
            labels.write("\n]}\n")

        with (
            new_file(folder / VIDEO_FILE, overwrite) as video,
            new_file(folder / LABELS_FILE, overwrite) as path,
            new_file(folder / ROSTER_FILE, overwrite) as roster,
            path.open("w", encoding="utf-8") as labels,
        ):
            write_video(video, frames(labels), self.size, frame_rate, quality=19)
            roster.write_text(self._roster(), encoding="utf-8")

    def _roster(self) -> str:
        lines = ["team,number,name,position"]
        for index, figure in enumerate(self.figures):
            if index != REFEREE:
                # Substitutes follow the referee, a red one first.
                colour = ("Red", "Blue")[index // TEAM_SIZE if index < REFEREE else (index - REFEREE - 1) % 2]
                lines.append(f"{colour}s,{figure.number},{colour} {figure.number},{'GK' * (index in GOALKEEPERS)}")
        return "\n".join(lines) + "\n"

    def _annotation(self, frame: int, index: int, take: Take) -> dict[str, Any]:
        attributes = {
            "role": "referee" if index == REFEREE else "goalkeeper" if index in GOALKEEPERS else "player",
            "team": None if index == REFEREE else ("left", "right")[index // TEAM_SIZE ^ self.second_half],
            "jersey": str(self.figures[take.squad[index]].number)
            if index != REFEREE and not self._blank_shirts
            else None,
        }
        return _labelled(frame, take.squad[index] + 1, attributes, take.boxes[index], take.moment.xy[index])


def kit_of(index: int) -> Kit:
    shirt, shorts, socks = np.array(
        KITS[4 if index == REFEREE else index // TEAM_SIZE + 2 * (index in GOALKEEPERS)], float
    )
    return Kit(shirt, shirt, shorts, socks, "plain")


def _ball_annotation(frame: int, take: Take) -> Iterator[dict[str, Any]]:
    box = ball_box(take.camera, take.moment)
    if take.boxes and take.camera.shows(centres(box)):
        attributes = {"role": "ball", "team": None, "jersey": None}
        yield _labelled(frame, BALL_TRACK, attributes, box, take.moment.ball) | {"z": round(take.moment.ball_height, 3)}


def _labelled(frame: int, track_id: int, attributes: dict[str, Any], box: Floats, xy: Floats) -> dict[str, Any]:
    return {
        "image_id": image_id(NO_SEQUENCE, frame),
        "track_id": track_id,
        "supercategory": "object",
        "category_id": CATEGORY_IDS[attributes["role"]],
        "attributes": attributes,
        "bbox_image": dict(zip("xywh", with_sizes(box[None].round(1))[0].round(1).tolist(), strict=True)),
        "bbox_pitch": {
            f"{axis}_bottom_{place}": value
            for place in ("left", "middle", "right")
            for axis, value in zip("xy", xy.round(3).tolist(), strict=True)
        },
    }
