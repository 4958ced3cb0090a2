import numpy as np
import pytest
from helpers import SIZE, camera_error, random_camera
from scipy.spatial.transform import Rotation

from pitchmap.calibration.fit import Constraints, residuals
from pitchmap.calibration.resection import LinePoints, camera_on_lines, camera_through
from pitchmap.calibration.search import in_line, search_deltas
from pitchmap.camera.setup import Setup
from pitchmap.camera.smooth import savitzky_golay
from pitchmap.core.arrays import unit
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.camera import ANGLES, PAN, Camera, Panorama, from_readable, project_each, to_readable
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.geometry.view import field_of_view

pytestmark = pytest.mark.quick

seeds = pytest.mark.parametrize("seed", range(20))


def keypoints_in_view(camera):
    pixels = camera.to_pixels(STANDARD_PITCH.keypoint_xy)
    seen = np.flatnonzero(camera.shows(pixels))
    return seen, pixels[seen], STANDARD_PITCH.keypoint_xy[seen]


@seeds
def test_pixels_survive_the_trip_to_the_pitch_and_back(seed):
    rng = np.random.default_rng(seed)
    camera = random_camera(rng, rng.uniform(-0.4, 0.1))
    pixels = rng.uniform((0, 400), SIZE, (50, 2))
    xy = camera.to_pitch(pixels)
    np.testing.assert_allclose(camera.to_pixels(xy), pixels, atol=1e-6)
    np.testing.assert_allclose(
        project_each(
            np.tile(camera.parameters, (50, 1)), np.zeros(50, bool), np.column_stack([xy, np.zeros(50)]), SIZE
        ),
        pixels,
        atol=1e-6,
    )
    np.testing.assert_allclose(from_readable(to_readable(camera.parameters)), camera.parameters)


@seeds
def test_orientation_is_soccernets(seed):
    rng = np.random.default_rng(seed)
    camera, point = random_camera(rng), rng.uniform((-30, -30, -2), (30, 20, 0))
    local = Rotation.from_euler("ZXZ", camera.parameters[ANGLES]).as_matrix().T @ (point - camera.position)
    np.testing.assert_allclose(camera.to_pixels(point), camera.focal * local[:2] / local[2] + camera.centre)


@seeds
def test_mirrored_turned_and_resized_cameras_see_the_same(seed):
    rng = np.random.default_rng(seed)
    camera = random_camera(rng, 0.03)
    _, pixels, xy = keypoints_in_view(camera)
    np.testing.assert_allclose(camera.mirrored().to_pixels(xy * (-1, 1)), pixels * (-1, 1) + (SIZE[0], 0))
    np.testing.assert_allclose(camera.turned().to_pixels(-xy), pixels)
    np.testing.assert_allclose(camera.resized((640, 360)).to_pixels(xy), pixels / 2)


def test_nothing_is_placed_above_the_horizon_or_behind_the_camera():
    camera = Camera.looking_at(np.array([0, 40, -3.0]), np.zeros(2), 900, SIZE)
    assert np.isnan(camera.to_pitch(np.array([640.0, 5]))).all()
    assert np.isnan(camera.to_pixels(np.array([0.0, 60]))).all()


@seeds
def test_the_field_of_view_ends_at_the_pictures_edge_or_the_pitchs(seed):
    camera = random_camera(np.random.default_rng(seed))
    outline = field_of_view(camera, STANDARD_PITCH)
    pixels = camera.to_pixels(outline)
    assert len(outline) >= 4
    assert camera.shows(pixels, 1e-3).all()
    assert not (camera.shows(pixels, -1e-3) & STANDARD_PITCH.contains(outline, -1e-6)).any()


@seeds
def test_residuals_are_distances_in_pixels(seed):
    camera = random_camera(np.random.default_rng(seed), -0.2)
    xy = camera.to_pitch(camera.centre + np.array([[300.0, 200]]))
    along = (camera.to_pixels(xy + np.array([0.01, 0])) - camera.to_pixels(xy))[0]
    pixel = camera.to_pixels(xy) + 3 * along[::-1] * (1, -1) / np.linalg.norm(along)
    constraints = Constraints.on_lines(pixel, xy, np.array([[1.0, 0]]), 1.0)
    assert abs(residuals(camera.parameters[None], SIZE, constraints)[0, 0]) == pytest.approx(3, abs=0.03)


@seeds
def test_a_camera_is_recovered_from_noisy_points(seed):
    rng = np.random.default_rng(seed)
    truth = random_camera(rng)
    _, pixels, xy = keypoints_in_view(truth)
    assert camera_error(camera_through(pixels + rng.normal(0, 0.5, pixels.shape), xy, SIZE), truth) < 0.3


@pytest.mark.parametrize("seed", range(8))
def test_a_camera_is_recovered_from_named_lines(seed):
    truth = random_camera(np.random.default_rng(seed))
    samples = STANDARD_PITCH.samples[::7]
    pixels = truth.to_pixels(samples.xy)
    points = LinePoints(pixels, samples.marking)[truth.shows(pixels)]
    assert camera_error(camera_on_lines(points, SIZE, STANDARD_PITCH), truth) < 0.3


@seeds
def test_the_search_undoes_a_wrong_pan(seed):
    truth = random_camera(np.random.default_rng(seed))
    _, pixels, xy = keypoints_in_view(truth)
    guess = Camera(truth.parameters + 0.1 * np.eye(8)[PAN], SIZE)
    assert camera_error(search_deltas(guess, pixels, xy), truth) < 1e-6


def test_a_keypoint_off_its_line_is_dropped():
    camera = Camera.looking_at(np.array([0, 70, -20.0]), np.zeros(2), 1200, SIZE)
    seen, pixels, _ = keypoints_in_view(camera)
    stray = list(seen).index(list(STANDARD_PITCH.keypoints).index("halfway_far_channel"))
    pixels[stray, 0] += 90
    assert np.flatnonzero(~in_line(seen, pixels, STANDARD_PITCH, 25)).tolist() == [stray]


@pytest.mark.parametrize("pitch", [STANDARD_PITCH, Pitch(90, 45), Pitch(120, 90)])
def test_there_are_74_distinct_keypoints_on_markings_or_spots(pitch):
    xy = pitch.keypoint_xy
    assert len(np.unique(xy.round(2), axis=0)) == 74
    on_a_line = np.linalg.norm(xy[:, None] - pitch.samples.xy, axis=2).min(axis=1) < 0.13
    assert (on_a_line | pitch.on_a_spot(xy)).all()


@seeds
def test_smoothing_steadies_and_stays_within_its_limits(seed):
    rng = np.random.default_rng(seed)
    still = np.tile(random_camera(rng).parameters, (60, 1))
    trembling = still + rng.normal(0, 1e-4, still.shape)
    times, setup = np.cumsum(rng.choice([0.04, 0.08, 0.12], 60)), Setup(SIZE, STANDARD_PITCH, DEFAULTS.camera, 0.08)
    assert (savitzky_golay(times, trembling, setup) - still).std() < 0.75 * (trembling - still).std()
    panning = still + np.outer(times, np.eye(8)[PAN]) * 0.1
    assert savitzky_golay(times, panning, setup) == pytest.approx(panning)
    jolted = still + rng.normal(0, (9, 9, 9, 0.2, 0.2, 0.2, 0, 0), still.shape)
    change = np.abs(savitzky_golay(times, jolted, setup) - jolted).max(axis=0)
    assert (change[:3] <= 2 + 1e-9).all()
    assert (change[ANGLES] <= np.radians(2)).all()


@pytest.mark.parametrize("seed", range(5))
def test_a_panorama_sees_both_corners_beside_it_and_maps_them_back(seed):
    rng = np.random.default_rng(seed)
    camera = Panorama.looking_at(
        np.array([0, 36, -rng.uniform(4, 9)]), np.array([0, -30]), 600, (2160, 1080), rng.normal(0, 0.02)
    )
    xy = np.vstack([rng.uniform((-52, -34), (52, 34), (50, 2)), [[-52.5, 34], [52.5, 34]]])
    pixels, world = camera.to_pixels(xy), np.pad(xy, ((0, 0), (0, 1)))
    assert camera.shows(pixels[-2:]).all()
    np.testing.assert_allclose(camera.to_pitch(pixels), xy, atol=1e-6)
    np.testing.assert_allclose(camera.rays(pixels), unit(world - camera.position), atol=1e-9)
    each = project_each(np.tile(camera.parameters, (52, 1)), np.ones(52, bool), world, camera.size)
    np.testing.assert_allclose(each, pixels)
