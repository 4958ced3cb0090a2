"""Changes to a picture's light, colour and quality that leave its geometry alone."""

import cv2
import numpy as np

from pitchmap.core.arrays import Image

SURFACES = np.array([[165, 150, 100], [150, 140, 90], [215, 220, 225], [190, 140, 90], [70, 110, 170], [125, 125, 125]])


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def relight(image: Image, rng: np.random.Generator, strength: float = 1.0) -> Image:
    """Random saturation, white balance, exposure and gamma."""
    saturation = np.exp(rng.normal(0, 0.25 * strength))
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.035 * strength, (3, 3))
    gain, gamma = np.exp(rng.normal(0, 0.2 * strength, 2))
    curve = 255 * gain * (np.arange(256) / 255) ** gamma + rng.normal(0, 8 * strength)
    return cv2.LUT(cv2.transform(image, mix), np.clip(curve, 0, 255).astype(np.uint8))


def cast_shadow(image: Image, rng: np.random.Generator) -> Image:
    """A stand's shadow: one region darker, the rest brighter."""
    height, width = image.shape[:2]
    field = cv2.resize(rng.normal(size=(2, 3)), (width // 4, height // 4), interpolation=cv2.INTER_CUBIC)
    dark, bright = rng.uniform(0.4, 0.8), rng.uniform(1.0, 1.6)
    gain = np.clip(field * log_uniform(rng, 3, 60), 0, 1) * (bright - dark) + dark
    scaled = cv2.resize((gain * 128).astype(np.uint8), (width, height))
    return cv2.multiply(image, cv2.merge([scaled] * 3), scale=1 / 128)


def resurface(image: Image, rng: np.random.Generator) -> Image:
    """The grass as dry grass, snow, clay or a hall's floor, with its shading kept."""
    red, green, blue = cv2.split(image.astype(np.float32))
    greenness = np.clip(np.minimum(green - red + 8, green - blue) / 16, 0, 1)[..., None]
    surface = SURFACES[rng.integers(len(SURFACES))] * rng.uniform(0.85, 1.1, 3).astype(np.float32)
    usual = (green * greenness[..., 0]).sum() / (greenness.sum() + 1) + 1
    return cv2.convertScaleAbs(image + greenness * ((green / usual)[..., None] ** 0.7 * surface - image))


def degrade(image: Image, rng: np.random.Generator, most_shrink: float = 2.5, most_smear: int = 9) -> Image:
    """Low resolution, a pan's motion blur, sharpening and compression."""
    height, width = image.shape[:2]
    if rng.random() < 0.2:
        image = cv2.blur(image, (int(rng.integers(1, most_smear // 2 + 1)) * 2 + 1, 1))
    if rng.random() < 0.3:
        shrink = rng.uniform(1.1, most_shrink)
        image = cv2.resize(image, (round(width / shrink), round(height / shrink)))
    elif rng.random() < 0.25:
        image = cv2.addWeighted(image, 1.8, cv2.GaussianBlur(image, (5, 5), 1.2), -0.8, 0)
    if rng.random() < 0.5:
        packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 95))])[1]
        image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return cv2.resize(image, (width, height))
