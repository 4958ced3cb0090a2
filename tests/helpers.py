import re
import time

import av
import cv2
import numpy as np

from pitchmap.calibration.resection import pitch_error
from pitchmap.cli.main import main
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.geometry.view import ground_in_view
from pitchmap.state.athletes import Appearance, Athletes

SIZE = (1280, 720)
STEP_S = 0.08


def encode(path, images, codec="libx264", rate=25, options=None, **attributes):
    with av.open(path, "w") as container:
        usual = {"preset": "veryfast", "crf": "18"} if codec == "libx264" else {}
        stream = container.add_stream(codec, rate, usual | (options or {}))
        stream.codec_context.height, stream.codec_context.width = images[0].shape[:2]
        for name, value in attributes.items():
            setattr(stream.codec_context, name, value)
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")))
        container.mux(stream.encode())
    return path


def moving_noise(count):
    texture = cv2.GaussianBlur(np.random.default_rng(0).integers(0, 255, (72, 128 + count, 3), np.uint8), (0, 0), 1.5)
    return [texture[:, index : index + 128] for index in range(count)]


def awkward_input(path, images):
    """What its name says, with key frames about two seconds apart unless it says otherwise."""
    x264 = {
        "open groups": "open-gop=1:bframes=3:b-adapt=0:keyint=46",
        "long group": "keyint=999",
        "refresh": "intra-refresh=1:keyint=50",
    }
    if path.name == "frames":
        path.mkdir()
        for index, image in enumerate(images):
            cv2.imwrite(str(path / f"{index}.{'png' if index % 2 else 'jpg'}"), image[..., ::-1])
    elif path.stem == "hevc":
        encode(path, images, "libx265", options={"x265-params": "keyint=45:log-level=none", "preset": "ultrafast"})
    elif path.stem == "vp9":
        encode(path, images, "libvpx-vp9", options={"g": "60", "deadline": "realtime"})
    else:
        encode(path, images, options={"x264-params": x264.get(path.stem, "keyint=51") + ":scenecut=0"})
    if path.stem == "joined":
        path.write_bytes(path.read_bytes() * 2)
    elif path.stem == "truncated":
        path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    elif path.stem == "trimmed":
        # As editors cut without re-encoding: an edit list hides the first frames.
        with av.open(path.rename(path.with_name("whole.mp4"))) as whole, av.open(path, "w") as out:
            copy, hidden = out.add_stream_from_template(whole.streams.video[0]), 7 * 512
            for packet in (packet for packet in whole.demux() if packet.size):
                packet.pts, packet.dts, packet.stream = packet.pts - hidden, packet.dts - hidden, copy
                out.mux(packet)
    return path


def landmark_rows(camera, count=6):
    pixels = camera.to_pixels(STANDARD_PITCH.keypoint_xy)
    seen = np.flatnonzero(camera.shows(pixels))
    names = list(STANDARD_PITCH.keypoints)
    return [
        (names[i], f"{pixels[i, 0]:.1f}", f"{pixels[i, 1]:.1f}")
        for i in seen[np.linspace(0, len(seen) - 1, count).astype(int)]
    ]


def assert_same_result(ours, theirs):
    """Up to rounding: Triton batches the same arithmetic differently."""
    assert ours.cameras.time.tolist() == theirs.cameras.time.tolist()
    exact = ["frame", "track_id", "role", "team", "number"]
    assert ours.table().select(exact).equals(theirs.table().select(exact))
    np.testing.assert_allclose(ours.positions.xy, theirs.positions.xy, atol=0.02)


def run_python_blocks(page):
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert blocks
    exec("".join(blocks), {})


def wait_for(condition, seconds=120):
    """The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def cli(capsys, *arguments):
    capsys.readouterr()
    status = main([str(argument) for argument in arguments])
    return status, *capsys.readouterr()


def random_camera(rng, distortion=0.0):
    position = rng.uniform((-10, 45, -25), (10, 85, -8))
    return Camera.looking_at(
        position, rng.uniform((-40, -15), (40, 15)), rng.uniform(1200, 2200), SIZE, rng.normal(0, 0.01), distortion
    )


def camera_error(ours, truth, pitch=STANDARD_PITCH):
    """Mean metres over the pitch in view."""
    return pitch_error(ours.resized(truth.size), *ground_in_view(truth, pitch, (16, 9)))


def sightings(steps, xy, rng, kit=0, person=0, number=None, score=0.8):
    """One athlete at the given analysed frames, as the tracker would get them."""
    steps = np.asarray(steps)
    count = len(steps)
    xy = np.broadcast_to(xy, (count, 2)) + rng.normal(0, 0.05, (count, 2))
    looks = Appearance.blank(count)
    looks.team[:, kit], looks.reid[:, person], looks.clarity[:] = 1, 1, 1
    looks.reid[:] += rng.normal(0, 0.03, looks.reid.shape)
    looks.digits[:] = np.log(0.1)
    if number is not None:
        looks.readable[:], looks.digits[:] = 0.95, np.log(0.005)
        looks.digits[:, 0, number // 10] = looks.digits[:, 1, number % 10] = np.log(0.955)
    return Athletes(
        **looks.columns(),
        frame=steps * 2,
        time=steps * STEP_S,
        xy=xy,
        covariance=np.tile(np.eye(2) * 0.01, (count, 1, 1)),
        box=np.hstack([xy - 0.3, xy + 0.3]) * 30,
        score=np.full(count, score),
        role_hint=np.tile([1.0, 0, 0], (count, 1)),
        quality=np.ones(count),
    )


def in_frame_order(parts):
    """The sightings of several athletes as one table, and which part each row came from."""
    athletes = Athletes.concatenate(parts)
    order = np.argsort(athletes.frame, kind="stable")
    return athletes[order], np.repeat(np.arange(len(parts)), [len(part) for part in parts])[order]
