"""How hard each frame is looked at: searches, glances and close-ups."""

import threading
from dataclasses import replace
from itertools import count

import cv2
import numpy as np
import pytest
from helpers import SIZE

import pitchmap
from pitchmap.core.ahead import made_ahead
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.decode import detect
from pitchmap.detector.detections import Detections
from pitchmap.detector.glance import SHEET_SIZE, continuations, glance
from pitchmap.evidence.attention import Attention
from pitchmap.geometry.boxes import centres, extents, overlaps
from pitchmap.inference.networks import Networks
from pitchmap.state.athletes import NOBODY
from pitchmap.video.cadence import Due
from pitchmap.video.picture import Picture

pytestmark = pytest.mark.quick
WITH_COPIES = {SIZE, (1280, 368)}  # the picture, and the canvas of its shrunk copies


@pytest.fixture(scope="module")
def networks():
    return Networks.on_cpu(1)


def athletes(found):
    return found[~found.is_ball & (found.score > 0.5)]


def sizes_seen(networks, images, dues, **settings):
    """Of what the detector was shown, for each image."""
    sizes = []

    def watched(batch):
        sizes[-1].add(batch.shape[2:0:-1])
        return networks.detector(batch)

    attention = Attention(watched, networks.small, networks.ball, pitchmap.Settings(**settings))
    for image, due in zip(images, dues, strict=True):
        sizes.append(set())
        attention(Picture.of(image), due)
    return sizes


@pytest.mark.parametrize("seed", range(3))
def test_a_glance_finds_each_athlete_once_wherever_they_have_run(networks, takes, seed):
    picture = Picture.of(takes[10 * seed].image)
    searched = athletes(detect(picture, networks.detector, DEFAULTS.evidence))
    strides = np.random.default_rng(seed).uniform(-0.3, 0.3, (len(searched), 2)) * extents(searched.box)[:, 1:]
    expected = replace(searched, box=searched.box + np.tile(strides * (1, 0.4), 2))
    glanced = glance(picture, expected, networks.detector, DEFAULTS.evidence)
    assert (overlaps(searched.box, glanced.box) > 0.5).sum(axis=1).tolist() == [1] * len(searched)


def test_play_gets_glances_between_searches_but_not_at_the_best_quality(networks, takes):
    images, dues = [take.image for take in takes[:6:2]], [Due.SNAPSHOT, Due.GLANCE, Due.SEARCH]
    assert sizes_seen(networks, images, dues) == [{SIZE}, {SHEET_SIZE}, {SIZE}]
    assert sizes_seen(networks, images, dues, quality="best") == [{SIZE}] * 3


def close_up(take):
    box = max(take.boxes.values(), key=lambda box: box[3])
    scale = 0.7 * SIZE[1] / extents(box)[1]
    return cv2.warpAffine(
        take.image, np.column_stack([np.eye(2) * scale, np.divide(SIZE, 2) - scale * centres(box)]), SIZE
    )


def test_a_close_up_is_searched_only_at_key_frames_and_play_at_once_after_it(networks, takes):
    images = [close_up(takes[0])] * 4 + [takes[0].image]
    dues = [Due.SNAPSHOT, Due.GLANCE, Due.SEARCH, Due.PITCH_NETWORK, Due.GLANCE]
    assert sizes_seen(networks, images, dues) == [WITH_COPIES, set(), set(), WITH_COPIES, {SHEET_SIZE, SIZE}]


def test_a_cut_from_one_close_up_to_another_takes_only_a_glance(networks, takes):
    images = [close_up(takes[0])] * 2 + [close_up(takes[-1])[:, ::-1].copy()]
    assert sizes_seen(networks, images, [Due.SNAPSHOT, Due.GLANCE, Due.GLANCE])[1:] == [set(), {SHEET_SIZE}]


def test_a_whirl_of_empty_pictures_is_not_searched_each_time_and_play_is_found_after_it(networks, takes):
    images = [np.full_like(takes[0].image, 40 * level) for level in range(4)] + [take.image for take in takes[:4:2]]
    seen = sizes_seen(networks, images, [Due.SNAPSHOT] + [Due.GLANCE] * 5)
    assert seen == [WITH_COPIES, *[set()] * 4, {SIZE}]


def test_looks_are_kept_only_for_someone_whom_nobody_touches():
    box = np.array([[0, 0, 20, 50], [100, 0, 120, 50], [112, 0, 132, 50]], float)
    before = Detections(box, np.ones(3), np.zeros(3, bool))
    assert continuations(replace(before, box=box[::-1] + 2), before).tolist() == [NOBODY, NOBODY, 0]


def test_an_item_is_given_without_waiting_for_the_next_and_few_are_made_ahead():
    asked, made = threading.Event(), count()

    def items():
        yield "first"
        assert asked.wait(30)
        yield from made

    ahead = made_ahead(items(), 3)
    assert next(ahead) == "first"
    asked.set()
    assert next(ahead) == 0
    ahead.close()
    assert next(made) <= 4
