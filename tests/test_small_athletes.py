"""Tiles: only where the athletes are small, and from the source's own pixels."""

import cv2
import numpy as np
import pytest
from helpers import encode
from small_athletes import small_athletes

from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.decode import detect
from pitchmap.features.appearance import Crops
from pitchmap.geometry.boxes import extents, overlaps
from pitchmap.inference.network import ModelFiles
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.video.picture import Picture
from pitchmap.video.source import open_source

# A little under what is measured.
FLOORS = {"F1 of athletes, panorama": 88, "F1 of athletes, drone": 88}


class Watched:
    def __init__(self):
        self._network, self.shapes = OpenVinoNetwork.fastest(ModelFiles.find("detector")), []

    def __call__(self, images):
        self.shapes.append(images.shape)
        return self._network(images)


@pytest.fixture(scope="module")
def television():
    return next(SyntheticMatch().takes()).image


def sure(found):
    return found.box[~found.is_ball & (found.score > DEFAULTS.tracker.confident_score)]


@pytest.mark.parametrize("zoom", [1, 3])
def test_television_and_its_close_ups_get_no_tiles_at_any_resolution(television, zoom):
    network, image = Watched(), cv2.resize(television, None, fx=zoom, fy=zoom)
    left, top = (sure(detect(Picture.of(image), network, DEFAULTS.evidence))[0, :2] - 20 * zoom).clip(0).astype(int)
    assert len(network.shapes) == 1
    for other in (image[top : top + 90 * zoom, left : left + 160 * zoom], 0 * image):
        detect(Picture.of(cv2.resize(other, image.shape[1::-1])), network, DEFAULTS.evidence)
    assert len(network.shapes) == 5  # each also has its shrunk copies


def test_a_large_videos_small_athletes_are_found_once_and_cropped_sharply(television, tmp_path):
    """Two small copies of a picture, across the seams of the tiles."""
    network, half = Watched(), cv2.resize(television, (768, 432), interpolation=cv2.INTER_AREA)
    one = sure(detect(Picture.of(half), network, DEFAULTS.evidence))
    wide = np.zeros((1620, 2880, 3), np.uint8) + half[-20, 380]
    wide[600:1032, :768] = wide[600:1032, 768:1536] = half
    truth = np.vstack([one + (left, 600, left, 600) for left in (0, 768)])
    source = open_source(encode(tmp_path / "large.mp4", [wide]))
    picture = source.picture(next(source.frames()))
    assert "sharpest" not in vars(picture) and np.median(extents(truth)[:, 1]) / 2.25 < 17
    shared = overlaps(sure(detect(picture, network, DEFAULTS.evidence)), truth) > 0.4
    assert (shared.sum(axis=0) == 1).mean() > 0.9 and shared.any(axis=1).mean() > 0.85
    assert len(network.shapes) >= 6 and len(set(network.shapes)) == 1  # one shape, for Triton and OpenVINO
    ours, exact, at_1080p = (
        Crops.of(each, truth, np.ones(len(truth), bool), (48, 96), DEFAULTS.evidence).body.astype(float)
        for each in (picture, Picture.of(picture.sharpest), Picture.of(picture.detail, picture.size))
    )
    assert (ours == exact).all() and (ours != at_1080p).any() and picture.sharpest.shape == wide.shape


def test_a_small_videos_small_athletes_get_a_look_at_their_own_size(television):
    network, small = Watched(), np.zeros((576, 1024, 3), np.uint8) + television[-20, 640]
    part = cv2.resize(television, (320, 180), interpolation=cv2.INTER_AREA)
    small[200:380, 300:620] = part
    truth = sure(detect(Picture.of(television), network, DEFAULTS.evidence)) / 4 + (300, 200, 300, 200)
    assert (overlaps(sure(detect(Picture.of(small), network, DEFAULTS.evidence)), truth) > 0.3).any(axis=0).mean() > 0.7
    assert len(network.shapes) == 4 and len(set(network.shapes)) == 1  # the last is in a mirror


def test_athletes_in_panoramas_and_from_a_drone(data):
    figures = small_athletes()
    assert all(figures[name] >= floor for name, floor in FLOORS.items()), figures
