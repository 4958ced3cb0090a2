"""Things that are neither athletes nor the ball: a broadcaster's graphics, and flags."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.synthetic.kits import kit_colour
from pitchmap.video import drawing

CHARACTERS = list("ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789:- ")
FLAG_COLOURS = np.array([[245, 230, 50], [245, 120, 30], [225, 40, 40], [235, 235, 235], [200, 245, 60]], float)


def add_graphic(image: Image, rng: np.random.Generator) -> Floats:
    """A score panel or a watermark, with crests and icons. Returns how far it hides each pixel."""
    layer, alpha = np.zeros_like(image), np.zeros(image.shape[:2], np.uint8)
    height = rng.uniform(14, 60)
    corner = rng.uniform((-20, 0), np.subtract(image.shape[1::-1], (40, height)))
    is_watermark = rng.random() < 0.35

    def fill(outline: Floats, colour: Floats) -> None:
        drawing.fill(layer, outline, np.full(3, 240.0) if is_watermark else colour)
        drawing.fill(alpha, outline, (255,))

    for _ in range(rng.integers(1, 5)):
        has_text = rng.random() < 0.45
        size = np.array([height * (rng.uniform(1.2, 3) if has_text else rng.uniform(0.7, 1.2)), height])
        if not is_watermark:
            fill(corner + size * [[0, 0], [1, 0], [1, 1], [0, 1]], kit_colour(rng))
        if has_text:
            text = "".join(rng.choice(CHARACTERS, max(round(size[0] / height * 1.8), 1)))
            origin = (corner + size * (0.05, 0.75)).astype(int).tolist()
            for canvas, ink in ((layer, kit_colour(rng).tolist()), (alpha, [255])):
                cv2.putText(canvas, text, origin, cv2.FONT_HERSHEY_DUPLEX, height / 42, ink, int(height // 20) + 1)
        else:
            # A lone white disc is all that a real ball shows, so only a panel gets round icons.
            for outline in _crest(rng, may_be_round=not is_watermark):
                fill(corner + size / 2 + outline * size * 0.45, kit_colour(rng))
        corner = corner + (size[0], 0)
    cover = alpha * np.float32(rng.uniform(0.35, 0.9) if is_watermark else rng.uniform(0.85, 1)) / 255
    image[:] = image + cover[..., None] * (layer.astype(np.float32) - image)
    return cover


def _crest(rng: np.random.Generator, may_be_round: bool) -> list[Floats]:
    """Convex outlines within the unit square: a shield or a disc, and marks on it."""
    outlines = []
    for index in range(rng.integers(2, 7)):
        corners = 20 if may_be_round and not index and rng.random() < 0.6 else rng.integers(3, 7)
        angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + np.pi / 2
        radius = rng.uniform(0.1, 0.45, 2) if index else rng.uniform(0.55, 1) * np.ones(2)
        centre = rng.uniform(-0.5, 0.5, 2) * bool(index)
        outlines.append(centre + radius * np.column_stack([np.cos(angles), np.sin(angles)]))
    return outlines


def add_flag(image: Image, foot: Floats, athlete_px: float, rng: np.random.Generator, held: bool) -> None:
    """A corner flag that stands at `foot`, or an assistant's that is held there."""
    angle = rng.uniform(0, 2 * np.pi) if held else rng.normal(0, 0.04)
    along = np.array([np.sin(angle), -np.cos(angle)])
    tip = foot + along * athlete_px * (0.28 if held else rng.uniform(0.8, 0.95))
    colour = FLAG_COLOURS[rng.integers(len(FLAG_COLOURS))] * rng.uniform(0.7, 1)
    drawing.stroke(image, np.array([foot, tip]), colour * 0.9, athlete_px / 60)
    cloth = athlete_px * rng.uniform(0.12, 0.24)
    outward = along[::-1] * (1, -1) * rng.choice([-1, 1]) * rng.uniform(0.4, 1.1) + (0, rng.uniform(0, 0.7))
    outline = tip + cloth * np.array([[0, 0], outward, outward - 0.8 * along, -along])
    drawing.fill(image, outline, colour)
    if rng.random() < 0.5:
        quarter = (outline + outline[0]) / 2
        drawing.fill(image, quarter, FLAG_COLOURS[rng.integers(len(FLAG_COLOURS))])
