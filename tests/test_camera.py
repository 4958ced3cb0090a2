"""The camera stage on synthetic video, whose true cameras are known."""

import cv2
import numpy as np
import pytest
from helpers import SIZE, camera_error, cli, encode, landmark_rows

import pitchmap
from pitchmap.calibration.flow import measure_flow
from pitchmap.calibration.landmarks import fit_landmarks, read_marks
from pitchmap.camera.live import LiveCameras
from pitchmap.camera.setup import Setup
from pitchmap.core.thresholds import DEFAULTS, EvidenceThresholds
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.synthetic.director import TRIPOD
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.synthetic.stadium import Stadium
from pitchmap.video.picture import Picture

STADIUM = SyntheticMatch().stadium


def run(folder, images, **settings):
    return pitchmap.run(encode(folder / "video.mp4", images), folder / "out", pitchmap.Settings(**settings))


def errors(result, cameras, pitch=STANDARD_PITCH):
    ours = (result.cameras.camera(frame, result.size) for frame in range(len(cameras)))
    return np.array([camera_error(a, b, pitch) if a else np.inf for a, b in zip(ours, cameras, strict=True)])


def test_every_frame_has_the_true_camera_on_one_tripod(sample_result, takes):
    assert errors(sample_result, [take.camera for take in takes]).max() < 0.1
    assert np.abs(sample_result.cameras.parameters[:, :3] - TRIPOD).max() < 0.6
    assert sample_result.cameras.confidence.min() > 0.6


def test_a_replay_from_another_camera_gets_no_positions(takes, tmp_path):
    other = STADIUM.draw(Camera.looking_at(np.array([28, 50, -12.0]), np.array([38.0, 0]), 1400, SIZE))
    assert pitchmap.calibrate(other) is not None
    result = run(tmp_path, [take.image for take in takes[:30]] + [other] * 10 + [take.image for take in takes[30:]])
    assert [shot.first_frame for shot in result.match.shots] == [0, 30, 40]
    assert not result.cameras.known[30:40].any()
    assert result.cameras.known.sum() >= 48
    assert set(result.positions.frame) <= set(np.flatnonzero(result.cameras.known))


def test_flow_carries_the_camera_both_ways_where_no_line_shows(tmp_path):
    unmarked = Stadium(STANDARD_PITCH, STADIUM.grass, STADIUM.wall, paint_opacity=0)
    cameras = [Camera.looking_at(TRIPOD, np.array([20 + 0.25 * frame, -10]), 1700, SIZE) for frame in range(56)]
    result = run(tmp_path, [(STADIUM if 8 <= i < 20 or i >= 46 else unmarked).draw(c) for i, c in enumerate(cameras)])
    assert errors(result, cameras).max() < 0.4
    assert result.cameras.confidence[30] < 0.3


def test_another_pitch_size(tmp_path):
    pitch, camera = Pitch(100, 64), Camera.looking_at(TRIPOD, np.array([25.0, 0]), 1200, SIZE)
    result = run(
        tmp_path, [Stadium(pitch, STADIUM.grass, STADIUM.wall).draw(camera)] * 3, pitch_length=100, pitch_width=64
    )
    assert errors(result, [camera] * 3, pitch).max() < 0.15


@pytest.mark.parametrize("pitch", [STANDARD_PITCH, Pitch(100, 64), Pitch(108, 70)])
def test_the_pitch_is_measured_when_its_size_is_not_given(tmp_path, pitch):
    stadium = Stadium(pitch, STADIUM.grass, STADIUM.wall)
    cameras = [Camera.looking_at(TRIPOD, np.array([5 + 0.8 * frame, -4]), 1300, SIZE) for frame in range(35)]
    result = run(tmp_path, [stadium.draw(camera) for camera in cameras])
    assert result.pitch.half_size == pytest.approx(pitch.half_size, abs=0.2)
    assert errors(result, cameras, pitch).max() < 0.3


@pytest.mark.parametrize(
    ("position", "target", "focal"),
    [((-80, 0, -25), (-20, 0), 1100), ((2, 42, -5), (30, 0), 1100), ((-35, 60, -22), (-20, 0), 1300)],
    ids=["behind the goal", "low", "off centre"],
)
def test_unusual_cameras(position, target, focal):
    truth = Camera.looking_at(np.array(position, float), np.array(target, float), focal, SIZE)
    assert camera_error(pitchmap.calibrate(STADIUM.draw(truth)).camera, truth) < 0.3


def test_another_sport_gets_no_camera():
    court = np.full((720, 1280, 3), (80, 135, 70), np.uint8)
    camera = Camera.looking_at(np.array([0, 30, -11.0]), np.zeros(2), 1500, SIZE)
    for x, y in ((5.49, 11.89), (4.12, 11.89), (4.12, 6.4), (0, 6.4), (5.49, 0)):
        corners = camera.to_pixels(np.array([[-x, -y], [x, -y], [x, y], [-x, y]]))
        cv2.polylines(court, [corners.astype(np.int32)], True, (240, 240, 240), 2, cv2.LINE_AA)
    assert pitchmap.calibrate(court) is None


def test_landmarks_give_a_camera_where_the_network_finds_none(tmp_path):
    unmarked = Stadium(STANDARD_PITCH, STADIUM.grass, STADIUM.wall, paint_opacity=0)
    cameras = [Camera.looking_at(TRIPOD, np.array([25 + 0.1 * frame, -5]), 1300, SIZE) for frame in range(21)]
    images = [unmarked.draw(camera) for camera in cameras]
    assert pitchmap.calibrate(images[10]) is None
    (tmp_path / "points.csv").write_text(
        "name,x,y,frame\n" + "".join(f"{n},{x},{y},10\n" for n, x, y in landmark_rows(cameras[10]))
    )
    assert errors(run(tmp_path, images, landmarks=tmp_path / "points.csv"), cameras).max() < 0.4


@pytest.mark.parametrize(
    "written",
    [
        lambda rows: "name,x,y\n" + "\n".join(map(",".join, rows)),
        lambda rows: (
            "\ufeffPitch points\r\n\r\nName;X;Y\r\n" + "\r\n;;\r\n".join(map(";".join, rows)).replace(".", ",")
        ),
        lambda rows: (
            "y\tname\tnote\tx\n" + "\n".join(f'{y}\t"{n.upper().replace("_", " ")}"\tok\t {x}' for n, x, y in rows)
        ),
    ],
    ids=["clean", "a European spreadsheet", "tabs and capitals"],
)
def test_landmark_files_as_people_save_them(takes, tmp_path, written):
    (tmp_path / "points.csv").write_bytes(written(landmark_rows(takes[0].camera)).encode())
    assert (
        camera_error(
            fit_landmarks(read_marks(tmp_path / "points.csv", SIZE), SIZE, STANDARD_PITCH, DEFAULTS.camera).camera,
            takes[0].camera,
        )
        < 0.1
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda rows: rows[:3], "four points"),
        (lambda rows: [("center_spot", "1", "1"), *rows[1:]], "is it centre_spot?"),
        (lambda rows: [(rows[0][0], "abc", "1"), *rows[1:]], "line 2: 'abc' is not a number"),
        (lambda rows: [(rows[0][0], "5000", "1"), *rows[1:]], "from 0 to 1280"),
        (lambda rows: [*rows, (rows[0][0], "1", "1")], "given twice"),
        (lambda rows: [(rows[0][0], "100", "700"), *rows[1:]], "no camera fits"),
    ],
)
def test_bad_landmarks_are_refused_before_any_work(sample, takes, tmp_path, capsys, change, cause):
    (tmp_path / "points.csv").write_text(
        "name,x,y\n" + "\n".join(map(",".join, change(landmark_rows(takes[0].camera))))
    )
    status, _, message = cli(capsys, "run", sample, "--out", tmp_path / "out", "--landmarks", tmp_path / "points.csv")
    assert status == 1
    assert cause in message
    assert not (tmp_path / "out").exists()


def test_live_cameras_come_with_no_delay(sample_folder, sample_result):
    live, released, evidence = (
        LiveCameras(Setup(SIZE, STANDARD_PITCH, DEFAULTS.camera, 0.08)),
        [],
        EvidenceStore(sample_folder / "evidence"),
    )
    for observation in evidence:
        live.push(observation)
        due = live.release()
        assert [seen.frame for seen, _ in due] == [observation.frame]
        released += due
    assert max(camera_error(camera, sample_result.cameras.camera(seen.frame, SIZE)) for seen, camera in released) < 0.15


def test_a_picture_that_matches_only_when_warped_is_a_cut():
    stand = np.random.default_rng(0).integers(0, 255, (45, 80, 3), np.uint8).repeat(16, 0).repeat(16, 1)
    views = [
        cv2.warpAffine(stand, np.array([[1, shear, -360 * shear], [0, 1.0, 0]]), SIZE, borderMode=cv2.BORDER_REFLECT)
        for shear in (0, 0.05)
    ]
    before, after = (Picture.of(view).shrunk for view in views)
    assert len(measure_flow(before, after, DEFAULTS.evidence))
    assert not len(measure_flow(before, after, EvidenceThresholds(most_warp_px=10)))
