"""Outlined athletes lifted from their frames, to be dressed in new kits and pasted elsewhere."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.arrays import Floats, Image
from pitchmap.rendered.kits import Person
from pitchmap.training.boxed_frames import BALL, BoxedFrame

# Hairline, collar, waist, knees, shins and ankles, as shares of an athlete's height from the top.
BANDS = np.array([0.07, 0.145, 0.5, 0.67, 0.76, 0.94])
BAND_SPREADS = np.array([0.02, 0.005, 0.015, 0.01, 0.012, 0.005])


@dataclass(frozen=True, eq=False)
class Cutout:
    pixels: Image
    alpha: Floats  # (height, width)
    cloth: Floats  # (height, width): how surely a pixel shows kit
    shading: Floats  # (height, width): brightness relative to the kit's median


def lift_cutouts(frames: list[BoxedFrame]) -> list[Cutout]:
    """Every outlined athlete who stands whole and alone."""
    cutouts = []
    for frame in frames:
        for box, label, outline in zip(frame.box, frame.label, frame.outlines, strict=True):
            left, top, right, bottom = np.rint(box).astype(int)
            touching = ((frame.box[:, :2] < box[2:]) & (frame.box[:, 2:] > box[:2])).all(axis=1).sum()
            whole = min(left, top) > 2 and right < frame.image.shape[1] - 2 and bottom < frame.image.shape[0] - 2
            if outline is None or label == BALL or touching > 1 or not whole or bottom - top < 50:
                continue
            mask = np.zeros((bottom - top, right - left), np.uint8)
            cv2.fillPoly(mask, [np.rint((outline - (left + 0.5, top + 0.5)) * 8).astype(np.int32)], 255, cv2.LINE_AA, 3)
            cutouts.append(_separate_kit(frame.image[top:bottom, left:right].copy(), mask / np.float32(255)))
    return cutouts


def _separate_kit(pixels: Image, outline: Floats) -> Cutout:
    height, width = outline.shape
    colour = pixels.astype(np.float32) + 8
    chroma = colour / colour.sum(axis=2, keepdims=True)
    torso = np.zeros(outline.shape, bool)
    torso[int(0.2 * height) : int(0.48 * height)] = True
    torso &= outline >= min(0.9, outline[torso].max())
    rim = outline < 0.05
    grass = np.median(chroma[rim], axis=0) if rim.any() else np.zeros(3)
    from_grass = np.linalg.norm(chroma - grass, axis=2)
    from_kit = np.linalg.norm(chroma - np.median(chroma[torso], axis=0), axis=2)
    # Outlines are loose: grass left along their edge would give pasted athletes away.
    core = cv2.erode(outline, np.ones((3, 3), np.uint8), borderValue=(0,))
    alpha = cv2.GaussianBlur(np.maximum(core, outline * np.clip(from_grass / 0.06, 0, 1)), (3, 3), 0.5)
    cloth = np.clip(3.2 * from_grass / (from_grass + from_kit + 1e-3) - 0.9, 0, 1)
    cloth *= np.clip((np.arange(height)[:, None] / height - 0.11) * 25, 0, 1) * np.ones(width)
    brightness = colour.max(axis=2)
    shading = np.clip(brightness / np.median(brightness[torso]), 0.3, 1.35)
    return Cutout(pixels, alpha.astype(np.float32), cloth.astype(np.float32), shading)


def dress(cutout: Cutout, person: Person, rng: np.random.Generator) -> Image:
    """The cutout's pixels with another person's kit, skin, hair and boots."""
    height, width = cutout.alpha.shape
    kit = person.kit
    down, across = np.arange(height)[:, None] / height, np.arange(width)[None, :] / height
    chest = cutout.alpha[int(0.3 * height)] + 1e-6
    aside = np.abs(across - across[0] @ chest / chest.sum())
    hairline, collar, waist, knees, shins, ankles = ((BANDS + rng.normal(0, BAND_SPREADS)) * height).astype(int).clip(1)
    paint = np.empty((height, width, 3), np.float32)
    paint[:] = kit.shirt
    if kit.pattern != "plain":
        trimmed = {
            "stripes": np.sin(across * 80 + rng.uniform(0, 6)) > 0,
            "hoops": np.sin(down * 65) > 0,
            "sleeves": aside > 0.085,
        }[kit.pattern]
        paint[np.broadcast_to(trimmed, (height, width))] = kit.trim
    paint[waist:], paint[shins:] = kit.shorts, kit.socks
    paint[:collar], paint[knees:shins], paint[:hairline], paint[ankles:] = (
        person.skin,
        person.skin,
        person.hair,
        person.boots,
    )
    share = cutout.cloth.copy()
    share[:collar], share[knees:] = 0.75, 0.9
    if not person.long_sleeves:
        arms = (np.abs(down - 0.43) < 0.11) & (aside > 0.115)
        paint[arms], share[arms] = person.skin, 0.9
    paint = cv2.GaussianBlur(paint, (3, 3), 0.7) * cutout.shading[..., None] ** rng.uniform(0.6, 1.2)
    return cv2.convertScaleAbs(cutout.pixels + share[..., None] * (paint - cutout.pixels))


def paste(
    canvas: Image, pixels: Image, alpha: Floats, feet: Floats, height: float, lean_deg: float = 0, stretch: float = 1
) -> tuple[Floats, Floats]:
    """Stand a figure on the canvas; a negative stretch mirrors it. Returns its box and its alpha on the canvas."""
    rows, columns = alpha.shape
    scale = height / rows
    layer = np.dstack([pixels.astype(np.float32), alpha])
    if scale < 0.7:
        layer = cv2.GaussianBlur(layer, (0, 0), 0.4 / scale)
    linear = cv2.getRotationMatrix2D((0, 0), lean_deg, scale)[:, :2] * (stretch, 1)
    corners = (np.argwhere(alpha[::2, ::2] > 0.3) * 2 + 0.5)[:, ::-1] @ linear.T
    low, high = corners.min(axis=0) - scale, corners.max(axis=0) + scale
    shift = feet - ((low[0] + high[0]) / 2, high[1])
    box = np.concatenate([low + shift, high + shift]) + 0.5
    left, top = np.maximum(box[:2].astype(int) - 1, 0)
    right, bottom = np.minimum(box[2:].astype(int) + 2, canvas.shape[1::-1])
    covered = np.zeros(canvas.shape[:2], np.float32)
    if right > left and bottom > top:
        placed = cv2.warpAffine(layer, np.column_stack([linear, shift - (left, top)]), (right - left, bottom - top))
        region = canvas[top:bottom, left:right]
        region[:] = region + placed[..., 3:] * (placed[..., :3] - region)
        covered[top:bottom, left:right] = placed[..., 3]
    return box, covered
