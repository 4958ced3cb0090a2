import av
import numpy as np

from pitchmap.camera.resection import pitch_error
from pitchmap.cli.main import main
from pitchmap.features.appearance import Appearance
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.geometry.view import ground_in_view
from pitchmap.tracker.placing import Athletes

SIZE = (1280, 720)
STEP_S = 0.08


def encode(path, images, codec="libx264", rate=25, **attributes):
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, rate, {"preset": "veryfast", "crf": "18"} if codec == "libx264" else {})
        stream.height, stream.width = images[0].shape[:2]
        for name, value in attributes.items():
            setattr(stream.codec_context, name, value)
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")))
        container.mux(stream.encode())
    return path


def cli(capsys, *arguments):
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
