"""Cameras from one solve for a whole video, on club grounds."""

from itertools import islice

import club_grounds
import measures
import numpy as np
import pytest
from helpers import SIZE, cli, encode, random_camera

import pitchmap
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Camera, Panorama
from pitchmap.mosaic.adjust import Adjusted, adjust, at_points, deviations, step_between, stepped
from pitchmap.mosaic.lines import find_lines
from pitchmap.mosaic.solve import mosaic_view
from pitchmap.synthetic.club_match import ClubMatch
from pitchmap.video import drawing
from pitchmap.video.images import read_image
from pitchmap.viewer.marking import MosaicForMarks

FOLLOW_FUTSAL, PANORAMA_9V9, FISHEYE_5V5, FOLLOW_9V9 = 103, 106, 102, 105
NOBODY = np.zeros((0, 4))


def filmed(seed, folder, seconds):
    match = ClubMatch(seed)
    truth = match.write(folder / "video.mp4", seconds, every=5)
    return match, truth, pitchmap.run(folder / "video.mp4", folder / "result")


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("followed")
    return *filmed(FOLLOW_9V9, folder, 20), folder


def test_a_small_pitch_is_not_taken_for_a_full_one_from_a_higher_mast(followed):
    match, truth, result, _ = followed
    assert (result.pitch.layout, result.pitch.players_a_side) == ("9v9", 9)
    assert result.pitch.half_size == pytest.approx(match.pitch.half_size, abs=0.5)
    assert club_grounds.errors_m(result, truth, match.pitch).max() < 0.3


@pytest.mark.parametrize("seed", [PANORAMA_9V9, FISHEYE_5V5], ids=["panorama", "fisheye"])
def test_a_wide_lens_needs_no_marks(seed, tmp_path):
    match, truth, result = filmed(seed, tmp_path, 2)
    assert result.pitch.layout == match.pitch.layout
    assert type(result.cameras.camera(0, result.size)) is type(truth[0])
    assert club_grounds.errors_m(result, truth, match.pitch).max() < 0.3


def test_marks_in_any_frames_carry_the_whole_video_and_a_wrong_one_is_refused(followed, capsys):
    match, truth, _, folder = followed
    marks = club_grounds.write_marks(folder / "marks.csv", truth, match.pitch, np.random.default_rng(0))
    header, first, *rest = marks.read_text().splitlines()
    assert len({line.split(",")[3] for line in rest}) > 2
    (folder / "wrong.csv").write_text("\n".join([header, f"{first.split(',')[0]},640,10,0", *rest]))
    status, _, message = cli(capsys, "redo", folder / "result", "--landmarks", folder / "wrong.csv", "--pitch", "9v9")
    assert status == 1 and "no camera fits" in message
    marked = pitchmap.redo(folder / "result", landmarks=marks, layout="9v9")
    assert club_grounds.errors_m(marked, truth, match.pitch).max() < 0.3


def test_a_pixel_of_the_mosaic_is_the_same_ground_in_its_frame(followed):
    _, truth, _, folder = followed
    view = mosaic_view(EvidenceStore(folder / "result" / "evidence"), SIZE, np.zeros(2))
    assert view.image.shape[1] > SIZE[0] and view.to_frame(0, 0) is None
    for frame in (3, 50, 97):
        pixel = np.array([500.0, 500.0])
        own_frame, *own_pixel = view.to_frame(*view.from_frame(frame, *pixel))
        assert truth[own_frame].to_pitch(np.array(own_pixel)) == pytest.approx(truth[frame].to_pitch(pixel), abs=0.15)


def test_the_viewer_takes_marks_in_the_mosaic_back_to_their_frames(followed):
    match, truth, result, _ = followed
    mosaic, frames, pixels = MosaicForMarks(result), (3, 50, 97), {}
    for frame in frames:
        for name, xy in match.pitch.keypoints.items():
            if truth[frame].shows(pixel := truth[frame].to_pixels(np.array(xy)), -50):
                pixels[name] = mosaic.view().from_frame(frame, *pixel)
    marks = mosaic.marks(pixels)
    assert not marks.in_one_frame
    for name, pixel in marks.points.items():
        ground = truth[marks.frame_of(name)].to_pitch(np.array(pixel))
        assert ground == pytest.approx(match.pitch.keypoints[name], abs=0.5)


def test_a_camera_that_is_moved_at_half_time_is_found_again(tmp_path):
    first, second = ClubMatch(FISHEYE_5V5), ClubMatch(FISHEYE_5V5, mast_moved_m=-6)
    truth = [
        camera
        for half, match in enumerate((first, second))
        for camera in match.write(tmp_path / f"{half}.mp4", 3, every=5)
    ]
    result = pitchmap.run([tmp_path / "0.mp4", tmp_path / "1.mp4"], tmp_path / "result")
    assert club_grounds.errors_m(result, truth, first.pitch).max() < 0.4


@pytest.mark.quick
@pytest.mark.parametrize("surface", [(60, 120, 50), (190, 150, 100), (60, 110, 175)], ids=["grass", "wood", "blue"])
@pytest.mark.parametrize("paint", [(240, 240, 240), (205, 50, 40), (235, 215, 50), (20, 20, 20)])
@pytest.mark.parametrize("width", [2, 14])
def test_lines_of_any_colour_are_found_on_any_surface(surface, paint, width):
    image, (start, end) = np.full((240, 320, 3), surface, np.uint8), np.array([[20.0, 60], [300, 170]])
    drawing.stroke(image, np.array([start, end]), paint, width)
    lines, way = find_lines(image, NOBODY), (end - start) / np.linalg.norm(end - start)
    assert len(lines) > 35
    assert np.median(np.abs((lines.pixel - start) @ (way[1], -way[0]))) < 0.6
    assert np.median(np.abs(lines.direction @ way)) > 0.9995


@pytest.mark.quick
def test_mown_stripes_and_people_are_no_lines():
    match = ClubMatch(FOLLOW_FUTSAL)
    take = next(islice(match.takes(), 1))
    lines = find_lines(take.image, take.boxes)
    ground = take.camera.to_pitch(lines.pixel)
    ground = ground[match.pitch.contains(ground, -1)]
    painted = np.vstack([points for _, own in match.ground.paints for points in own])
    assert len(ground) > 50 and np.mean(np.linalg.norm(ground[:, None] - painted, axis=2).min(axis=1) < 0.3) > 0.95


@pytest.mark.quick
@pytest.mark.parametrize("seed", range(12))
def test_a_camera_is_found_again_through_any_lens_and_straight_down(seed):
    rng = np.random.default_rng(seed)
    above = Camera.looking_at(np.array([0, 1e-3, -40]), np.zeros(2), 900, SIZE)
    truth = (random_camera(rng, -0.3), Panorama(random_camera(rng).parameters, SIZE), above)[seed % 3]
    pixels = truth.grid(6, 4)[2:].reshape(-1, 2)
    step = rng.normal(0, deviations(1, 0.05))
    start = stepped(truth, step)
    assert step_between(truth, start) == pytest.approx(step, abs=1e-4)
    found = adjust(Adjusted(start), at_points(truth.to_pitch(pixels), pixels, 0.1), deviations(50), tolerance=1e4)
    assert found.camera.to_pitch(pixels) == pytest.approx(truth.to_pitch(pixels), abs=0.01)


def test_a_real_drone_needs_no_marks(data, tmp_path):
    result = pitchmap.run(measures.UNLABELLED / "drone-small-sided.mp4", tmp_path, pitchmap.Settings(end=3))
    assert result.pitch.layout == "futsal" and 2 * result.pitch.half_size == pytest.approx((41, 20.5), abs=1)
    assert result.cameras.known.all() and result.cameras.confidence.min() > 0.9


@pytest.mark.parametrize("name", club_grounds.REAL_MARKS)
def test_real_club_video_gets_no_camera_unaided_and_one_throughout_from_six_marks(data, tmp_path, name):
    settings = pitchmap.Settings(analysis_rate=6)
    assert not pitchmap.run(measures.UNLABELLED / f"{name}.mp4", tmp_path, settings).cameras.known.any()
    result, (_, marks) = club_grounds.with_real_marks(name, tmp_path), club_grounds.REAL_MARKS[name]
    assert result.cameras.known.all()
    for point, x, y, frame in marks:
        ours = result.cameras.camera(frame, result.size).to_pixels(np.array(result.pitch.keypoints[point]))
        assert ours == pytest.approx((x, y), abs=8)


def test_a_lens_that_suits_the_marks_at_one_end_is_not_trusted_at_the_other(data, tmp_path):
    """This dewarped panorama's left corner then lies 16 m off."""
    marks = {
        "halfway_near_touchline": "1055,663",
        "halfway_far_touchline": "1058,489",
        "halfway_near_circle": "1057,537",
        "right_circle": "1143,525",
        "right_near_penalty_area_corner": "1592,588",
        "right_far_penalty_area_corner": "1305,510",
    }
    (tmp_path / "marks.csv").write_text("\n".join(["name,x,y", *map(",".join, marks.items())]))
    video = encode(
        tmp_path / "still.mp4", [read_image(data / "athletes" / "panorama" / "0000.webp")], options={"crf": "10"}
    )
    result = pitchmap.run(video, tmp_path / "result", pitchmap.Settings(landmarks=tmp_path / "marks.csv"))
    assert result.match.verdicts["camera"].grade == "poor"
