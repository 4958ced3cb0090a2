"""Several crops of one athlete: from tracked clips, and from SoccerNet's ReID and jersey sets."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints, group_rows
from pitchmap.features.crops import Framing
from pitchmap.geometry.boxes import overlaps
from pitchmap.state.positions import BALL_TRACK
from pitchmap.training.data.clip_frames import clip_labels, clip_result, match_of, training_clips
from pitchmap.training.data.sequences import Sequence, TrackedBoxes, read_sequences, result_sequence
from pitchmap.training.data.sets import training_sets
from pitchmap.video.images import decode_image
from pitchmap.video.soccernet import shirt_number

MOST_FROM_A_CLIP, MOST_FROM_A_FOLDER = 120, 16
SURE_NUMBER, SAME_BOX = 0.99, 0.5
RUNNING_SPEED, SPEED_WINDOW_S = 2.2, 0.3  # slower athletes often move sideways or backwards


@dataclass(frozen=True, eq=False)
class TrackletCrops:
    crops: Image  # (n, height, width, 3)
    match: str
    scene: str | None  # the tracklets of one scene are different people; None if there is none
    kit: str
    number: int | None
    facing: Floats  # (n,): radians in the picture, from the running direction; NaN if not known


def read_tracklets(data: Path, framing: Framing) -> list[TrackletCrops]:
    tracklets: list[TrackletCrops] = []
    for folder in training_sets(data / "athletes"):
        for sequence in read_sequences(folder):
            tracklets += tracklets_of(sequence, framing)
        tracklets += [*_reid_set(folder, framing), *_jersey_set(folder, framing)]
    return tracklets


def clip_tracklets(data: Path, results: Path, framing: Framing) -> Iterator[TrackletCrops]:
    """Model-labelled: one labelled box, or else a sure reading, numbers a player's whole track in a training clip."""
    for clip in training_clips(data):
        result = clip_result(clip, results)
        rows, sequence = result.positions[result.positions.track_id != BALL_TRACK], result_sequence(result, clip.stem)
        numbers = {i.track_id: i.number for i in result.match.identities if (i.number_confidence or 0) > SURE_NUMBER}
        for label in clip_labels(clip, "numbers"):
            there = rows[rows.frame == label["frame"]]
            overlap = overlaps(np.array([label["box"]], float), there.box)[0]
            if overlap.max(initial=0) > SAME_BOX:
                numbers[int(there.track_id[overlap.argmax()])] = label["number"]
        who = {track: replace(one, number=numbers.get(track)) for track, one in sequence.who.items()}
        yield from tracklets_of(replace(sequence, match=match_of(clip), who=who), framing)


def running_direction(boxes: TrackedBoxes, frame_rate: float) -> Floats:
    """As the camera sees it: 0 is to the right and pi / 2 toward the camera. NaN unless the athlete runs."""
    facing, reach = np.full(len(boxes), np.nan), round(SPEED_WINDOW_S * frame_rate)
    for rows in group_rows(boxes.track).values():
        rows = rows[np.argsort(boxes.frame[rows])]
        frame, ground = boxes.frame[rows], boxes.ground[rows] @ (1, 1j)
        velocity = (
            (np.interp(frame + reach, frame, ground) - np.interp(frame - reach, frame, ground))
            * frame_rate
            / (2 * reach)
        )
        facing[rows] = np.where(np.abs(velocity) > RUNNING_SPEED, np.angle(velocity) - boxes.pan[rows], np.nan)
    return facing


def _spread(rows: Ints, most: int) -> Ints:
    return rows[:: (len(rows) - 1) // most + 1] if len(rows) else rows


def tracklets_of(sequence: Sequence, framing: Framing) -> Iterator[TrackletCrops]:
    boxes, facing = sequence.boxes, running_direction(sequence.boxes, sequence.frame_rate)
    alone = np.zeros(len(boxes), bool)
    for rows in group_rows(boxes.frame).values():
        alone[rows] = (overlaps(boxes.box[rows], boxes.box[rows]) > 0.1).sum(axis=1) == 1
    chosen = {
        track: _spread(rows[alone[rows]], MOST_FROM_A_CLIP)
        for track, rows in group_rows(boxes.track).items()
        if sequence.who[track].role in ("player", "goalkeeper", "referee") and alone[rows].any()
    }
    wanted = np.concatenate([np.zeros(0, int), *chosen.values()])
    rows_in = group_rows(boxes.frame[wanted])
    crops: dict[int, Image] = {}
    for frame, source in sequence.images(set(rows_in)):
        image = decode_image(source) if isinstance(source, Path) else source
        crops |= {row: framing.cut(image, boxes.box[row]) for row in wanted[rows_in[frame]]}
    for track, rows in chosen.items():
        who = sequence.who[track]
        number = who.number if who.role == "player" else None
        yield TrackletCrops(
            np.array([crops[row] for row in rows]),
            sequence.match,
            str(sequence.source),
            f"{who.role} {who.team}",
            number,
            facing[rows],
        )


def _from_files(files: list[Path], framing: Framing) -> tuple[Image, Floats]:
    """Each file is one tight box."""
    images = [decode_image(files[index]) for index in _spread(np.arange(len(files)), MOST_FROM_A_FOLDER)]
    crops = np.array([framing.cut(image, np.array([0.0, 0, *image.shape[1::-1]])) for image in images])
    return crops, np.full(len(crops), np.nan)


def _reid_set(folder: Path, framing: Framing) -> Iterator[TrackletCrops]:
    """League/season/game/action/box-action-person-frame-class-id-uai-size.png; people are known within an action.

    The valid split has each action twice, under query/ and under gallery/.
    """
    people = defaultdict(list)
    for file in sorted(folder.rglob("*-*.png")):
        fields = file.stem.split("-")
        if len(fields) == 8 and fields[4].startswith(
            ("Player_team", "Goalkeeper_team", "Main_referee", "Side_referee")
        ):
            action = Path(*file.parts[-5:-1])
            people[
                action, fields[2], fields[4].split("_", 1)[1] if "referee" in fields[4] else fields[4], fields[5]
            ].append(file)
    for (action, _, kit, identifier), files in people.items():
        crops, facing = _from_files(files, framing)
        yield TrackletCrops(crops, action.parent.name, str(folder / action), kit, shirt_number(identifier), facing)


def _jersey_set(folder: Path, framing: Framing) -> Iterator[TrackletCrops]:
    """A folder of crops per player, and their numbers in a file such as train_gt.json; -1 for none."""
    for numbers in folder.glob("*_gt.json"):
        for player, number in json.loads(numbers.read_bytes()).items():
            if files := sorted((folder / "images" / player).glob("*.jpg")):
                crops, facing = _from_files(files, framing)
                yield TrackletCrops(crops, folder.name, None, "player", shirt_number(str(number)), facing)
