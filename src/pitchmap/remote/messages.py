"""Between the library's types and the API's."""

from collections.abc import Sequence
from dataclasses import fields

import numpy as np

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import PATH_SETTINGS, Settings
from pitchmap.geometry.camera import PARAMETER_NAMES, Camera, from_readable
from pitchmap.state.live import LiveAthlete, LiveBall, LiveFrame
from pitchmap.storage.addresses import S3Address
from pitchmap.v1 import game_pb2 as game
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.images import require_usable
from pitchmap.video.source import Source
from pitchmap.video.stream import Stream

ENDED = api.JOB_STATE_SUCCEEDED, api.JOB_STATE_FAILED, api.JOB_STATE_CANCELLED


def state_name(state: int) -> str:
    return api.JobState.Name(state).removeprefix("JOB_STATE_").lower()


def job_request(
    settings: Settings, request_id: str, sources: Sequence[Source | S3Address] = ()
) -> api.CreateJobRequest:
    if settings.models:
        raise PitchmapError("a server uses its own models: set PITCHMAP_MODELS where it is started")
    if settings.detections:
        raise PitchmapError("a server runs its own detector, and takes no file of detections")
    files = {name: path.read_bytes() for name in ("landmarks", "roster") if (path := getattr(settings, name))}
    request = api.CreateJobRequest(request_id=request_id, **files)
    request.settings.update(settings.model_dump(mode="json", exclude=PATH_SETTINGS | {"device"}, exclude_defaults=True))
    for source in sources:
        if isinstance(source, S3Address):
            request.inputs.add(video_address=str(source))
            continue
        sizes, name = (
            [file.stat().st_size for file in source.files()],
            source.path.name.encode(errors="replace").decode(),
        )
        if source.path.is_dir():
            request.inputs.add(name=name, frames=api.Frames(image_bytes=sizes))
        else:
            request.inputs.add(name=name, video_bytes=sizes[0])
    return request


def live_input(stream: Stream) -> api.LiveInput:
    width, height = stream.source.size
    return api.LiveInput(name=stream.name, width=width, height=height, frame_rate=stream.source.frame_rate)


def camera_message(camera: Camera | None) -> game.Camera | None:
    return game.Camera(**camera.describe()) if camera else None  # type: ignore[arg-type]


def camera_of(message: game.Camera) -> Camera | None:
    if not message.ByteSize():
        return None
    values = np.array([getattr(message, name) for name in PARAMETER_NAMES])
    require_usable((message.width, message.height), "the camera's picture")
    if not (np.isfinite(values).all() and message.focal_px > 0 and message.z < 0):
        raise PitchmapError("a camera needs finite values, a positive focal_px and a negative z")
    return Camera(from_readable(values), (message.width, message.height))


def ball_message(ball: LiveBall | None) -> game.Ball | None:
    return game.Ball(**vars(ball)) if ball else None


def _live_ball(message: game.Ball) -> LiveBall | None:
    x, y, z, error_m = (round(value, 2) for value in (message.x, message.y, message.z, message.error_m))
    box = tuple(round(value, 1) for value in message.box)
    return LiveBall(x, y, z, message.state, error_m, box) if message.state else None


def state_message(frame: LiveFrame) -> game.GameState:
    athletes = [game.Athlete(**vars(athlete)) for athlete in frame.athletes]
    return game.GameState(
        frame=frame.frame,
        time=frame.time,
        camera=camera_message(frame.camera),
        athletes=athletes,
        ball=ball_message(frame.ball),
    )


def live_frame(state: game.GameState) -> LiveFrame:
    athletes = []
    for message in state.athletes:
        given = dict.fromkeys(f.name for f in fields(LiveAthlete)) | {
            f.name: value for f, value in message.ListFields()
        }
        # Single precision would print with a tail of digits.
        given |= {"x": round(message.x, 2), "y": round(message.y, 2), "box": tuple(round(v, 1) for v in message.box)}
        athletes.append(LiveAthlete(**given))  # type: ignore[arg-type]
    return LiveFrame(state.frame, state.time, camera_of(state.camera), athletes, _live_ball(state.ball))
