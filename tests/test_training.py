import json
import logging
import shutil

import cv2
import numpy as np
import pytest
import torch
from helpers import SIZE, camera_error, cli, random_camera

import pitchmap
from pitchmap.geometry.boxes import centres
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.inference.network import MODEL_NAMES, ModelFiles, model_hashes
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.synthetic.ball import ball_box
from pitchmap.training.data.calibrated_frames import read_calibrated_frames
from pitchmap.training.data.soccernet_lines import MARKINGS
from pitchmap.training.export import export_float, load_weights
from pitchmap.training.feed import feed
from pitchmap.training.pitch.losses import adaptive_wing, camera_losses, from_ndc, to_ndc
from pitchmap.training.recipes import RECIPES

CLASS_IDS = {"player": 1, "referee": 3}
INPUT_SHAPES = {
    "detector": (96, 128),
    "small": (96, 128),
    "ball": (128, 64),
    "pitch": (288, 512),
    "athlete": (96, 48),
    "jersey": (48, 48),
}


@pytest.fixture(autouse=True)
def brief_quantising(monkeypatch):
    monkeypatch.setattr("pitchmap.training.train.CALIBRATION_BATCHES", 2)


@pytest.fixture(scope="module")
def club(takes, tmp_path_factory):
    """A few labelled frames of two matches, laid out as the training guide says."""
    root = tmp_path_factory.mktemp("club")
    images, boxes, points, balls = [], [], [], []
    (root / "balls").mkdir()
    for index, take in enumerate(takes[::12]):
        name, match = f"{index}.jpg", "away" if index == 0 else "home"
        for folder in (root / "athletes" / "ours", root / "pitch" / "ours"):
            folder.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(folder / name), take.image[..., ::-1])
        images.append({"id": index, "file_name": name, "match": match})
        for athlete, box in take.boxes.items():
            bbox = [*box[:2], *(box[2:] - box[:2])]
            boxes.append(
                {"image_id": index, "category_id": CLASS_IDS["referee" if athlete == 22 else "player"], "bbox": bbox}
            )
        ball = centres(ball_box(take.camera, take.moment)) - 0.5
        cv2.imwrite(str(root / "balls" / name), cv2.getRectSubPix(take.image, (160, 160), ball.tolist())[..., ::-1])
        balls.append({"file": name, "match": match, "x": 80, "y": 80})
        pixels = take.camera.to_pixels(STANDARD_PITCH.keypoint_xy)
        seen = take.camera.shows(pixels)
        points.append(
            {
                "file": name,
                "match": match,
                "pixels": pixels[seen].tolist(),
                "pitch_m": STANDARD_PITCH.keypoint_xy[seen].tolist(),
            }
        )
    categories = [{"id": number, "name": role} for role, number in CLASS_IDS.items()]
    (root / "athletes/ours/labels.json").write_text(
        json.dumps({"images": images, "annotations": boxes, "categories": categories})
    )
    (root / "pitch/ours/labels.json").write_text(json.dumps(points))
    (root / "balls/labels.json").write_text(json.dumps(balls))
    (root / "pitch/ours-test").mkdir()
    (root / "pitch/ours-test/labels.json").write_text("reading a test set would fail on this")
    return root


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_the_shipped_model_is_the_training_networks_weights(name, takes):
    network, files = RECIPES[name, "fast"].network(False).eval(), ModelFiles.find(name)
    load_weights(network, files.float_model)
    image = cv2.resize(takes[0].image, INPUT_SHAPES[name][::-1], interpolation=cv2.INTER_AREA)[None]
    with torch.no_grad():
        expected = network(torch.from_numpy(image))
    for ours, theirs in zip(OpenVinoNetwork(files.float_model)(image), expected, strict=True):
        np.testing.assert_allclose(ours, theirs.numpy(), atol=0.01, rtol=0.001)


def with_a_match_from_afar(club, to):
    labels = json.loads((shutil.copytree(club, to) / "athletes/ours/labels.json").read_text())
    image = cv2.resize(cv2.imread(str(to / "athletes/ours/1.jpg")), None, fx=1 / 3, fy=1 / 3)
    cv2.imwrite(str(to / "athletes/ours/afar.jpg"), cv2.copyMakeBorder(image, 0, 480, 0, 853, cv2.BORDER_CONSTANT))
    labels["images"].append({"id": 99, "file_name": "afar.jpg", "match": "afar"})
    own = [box for box in labels["annotations"] if box["image_id"] == 1]
    labels["annotations"] += [box | {"image_id": 99, "bbox": [side / 3 for side in box["bbox"]]} for box in own]
    (to / "athletes/ours/labels.json").write_text(json.dumps(labels))
    return to


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_training_exports_a_model_that_a_run_can_use(name, club, tmp_path, capsys):
    club = with_a_match_from_afar(club, tmp_path / "data") if name == "small" else club
    status, output, _ = cli(
        capsys, "train", name, "--data", club, "--out", tmp_path, "--steps", 2, "--hold-out", "away"
    )
    assert status == 0
    figures = json.loads(output)
    measure = next(iter(figures["shipped"]))
    assert all(model[measure] > 0.6 * figures["shipped"][measure] > 0 for model in figures.values())
    frames = club / "pitch" / "ours"
    result = pitchmap.run(frames, tmp_path / "result", pitchmap.Settings(models=tmp_path))
    assert [model for model, digest in result.match.models.items() if digest != model_hashes(None)[model]] == [name]


def test_the_paper_preset_trains_and_resumes(club, tmp_path, capsys, caplog):
    caplog.set_level(logging.INFO)
    for steps in (1, 2):
        assert (
            cli(
                capsys,
                "train",
                "pitch",
                "--preset",
                "paper",
                "--data",
                club,
                "--out",
                tmp_path,
                "--steps",
                steps,
                "--start",
                "random",
            )[0]
            == 0
        )
    saved = torch.load(tmp_path / "pitch-paper.pt")
    assert {int(state["step"]) for state in saved["optimiser"]["state"].values()} == {2}
    assert caplog.text.count("step 1 of") == 1
    assert 3.5e6 < sum(weight.numel() for weight in saved["model"].values()) < 7e6


@pytest.mark.parametrize("name", ["detector", "athlete", "jersey"])
def test_the_papers_networks_export_with_the_shipped_outputs(name, takes, tmp_path):
    image = cv2.resize(takes[0].image, (128, 256) if name == "athlete" else INPUT_SHAPES[name][::-1])[None]
    export_float(RECIPES[name, "paper"].network(False), image, tmp_path / f"{name}.onnx")
    paper, shipped = OpenVinoNetwork(tmp_path / f"{name}.onnx"), OpenVinoNetwork(ModelFiles.find(name).float_model)
    expected = shipped(cv2.resize(image[0], INPUT_SHAPES[name][::-1])[None])
    assert [output.shape for output in paper(image)] == [output.shape for output in expected]
    cv2.imwrite(str(tmp_path / "1.jpg"), takes[0].image[..., ::-1])
    assert pitchmap.run(tmp_path, tmp_path / "out", pitchmap.Settings(models=tmp_path)).cameras.known.all()


def test_training_without_data_says_what_is_expected(tmp_path, capsys):
    status, _, errors = cli(capsys, "train", "detector", "--data", tmp_path, "--out", tmp_path / "out")
    assert status == 1
    assert "labels.json" in errors


def test_soccernet_calibration_and_game_state_labels_give_the_true_cameras(takes, tmp_path):
    def lines(camera):
        pixels = {theirs: camera.to_pixels(STANDARD_PITCH.markings[ours][::6]) for theirs, ours in MARKINGS.items()}
        seen = {
            name: [{"x": x, "y": y} for x, y in points[camera.shows(points)] / SIZE] for name, points in pixels.items()
        }
        return {name: points for name, points in seen.items() if points} | {
            "Goal left post left ": [{"x": 0.1, "y": 0.1}]
        }

    calibration, sequence = tmp_path / "pitch/calibration-train", tmp_path / "pitch/gamestate-train/SNGS-060"
    for file, take in ((calibration / "00000.jpg", takes[0]), (sequence / "img1/000001.jpg", takes[49])):
        file.parent.mkdir(parents=True)
        cv2.imwrite(str(file), cv2.resize(take.image[..., ::-1], (960, 540), interpolation=cv2.INTER_AREA))
    (calibration / "00000.json").write_text(json.dumps(lines(takes[0].camera)))
    labels = {
        "info": {"game_id": "4"},
        "images": [{"image_id": "1060000001", "file_name": "000001.jpg"}],
        "annotations": [{"image_id": "1060000001", "supercategory": "pitch", "lines": lines(takes[49].camera)}],
    }
    (sequence / "Labels-GameState.json").write_text(json.dumps(labels))
    frames = read_calibrated_frames(tmp_path)
    assert [frame.match for frame in frames] == ["calibration-train", "4"]
    assert (
        max(camera_error(frame.camera, take.camera) for frame, take in zip(frames, (takes[0], takes[49]), strict=True))
        < 0.2
    )


@pytest.mark.parametrize("seed", range(5))
def test_device_coordinates_agree_with_the_camera(seed):
    rng = np.random.default_rng(seed)
    camera, points = random_camera(rng), rng.uniform((-30, -30, -2), (30, 20, 0), (1, 9, 3))
    seven = torch.tensor([[*camera.parameters[:6], 2 * np.arctan(SIZE[0] / 2 / camera.focal)]], dtype=torch.float32)
    ndc = to_ndc(seven, torch.tensor(points, dtype=torch.float32))
    np.testing.assert_allclose(
        (ndc[..., :2] / ndc[..., 2:]).numpy(), camera.to_pixels(points) / camera.centre - 1, atol=1e-3
    )
    np.testing.assert_allclose(from_ndc(seven, ndc).numpy(), points, atol=1e-3)
    uv, on_pitch = torch.zeros(1, 2, 2, 2), torch.ones(1, 2, 2)
    right, wrong = (camera_losses(seven + off, seven, uv + off, uv, on_pitch) for off in (0, 0.1))
    assert all(wrong[term] > 10 * right[term] for term in ("world", "camera", "parameters", "uv"))


@pytest.mark.parametrize("target", [0.0, 0.4, 1.0])
def test_adaptive_wing_is_the_published_curve(target):
    error, power = np.linspace(0.01, 1, 50), 2.1 - target
    slope = 14 * power * 0.5 ** (power - 1) / (1 + 0.5**power)
    published = np.where(error < 0.5, 14 * np.log1p(error**power), slope * (error - 0.5) + 14 * np.log1p(0.5**power))
    ours = adaptive_wing(torch.tensor(target + error), torch.full((50,), target, dtype=torch.float64))
    np.testing.assert_allclose(ours.numpy(), published * (11 if target > 0.1 else 1), rtol=1e-3)


def test_a_lean_detector_learns_from_a_teacher(club, takes, tmp_path, capsys, caplog):
    caplog.set_level(logging.INFO)
    command = "train", "detector", "--data", club, "--preset", "lean", "--steps", 1, "--batches", 2, "--teacher"
    status, _, errors = cli(capsys, *command, ModelFiles.find("detector").float_model.parent, "--out", tmp_path / "a")
    assert status == 1 and "of another preset" in errors
    image = cv2.resize(takes[0].image, (128, 96))[None]
    export_float(RECIPES["detector", "teacher"].network(False), image, tmp_path / "detector.onnx")
    assert cli(capsys, *command, tmp_path, "--out", tmp_path / "b")[0] == 0 and "teacher" in caplog.text
    lean, shipped = (OpenVinoNetwork.fastest(ModelFiles.find("detector", own)) for own in (tmp_path / "b", None))
    assert lean(image)[0].shape == shipped(image)[0].shape


def test_a_step_of_eight_batches_has_two_new_ones():
    def make(rng, progress):
        return [{"image": rng.random(1)} for _ in range(4)]

    steps = [batch["image"].ravel().tolist() for batch in feed(make, 0, 5, 8, torch.device("cpu"))]
    assert [*map(len, steps)] == [32] * 5 and len(set().union(*steps)) == 5 * 8
    assert next(feed(make, 3, 5, 8, torch.device("cpu")))["image"].ravel().tolist()[:8] == steps[3][:8]
