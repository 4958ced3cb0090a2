"""Post-processing on its own, for tracks from anywhere."""

from collections.abc import Iterator

import grpc
import numpy as np

from pitchmap.ball.candidates import BallCandidates
from pitchmap.core.arrays import group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.camera import PARAMETER_COUNT
from pitchmap.postprocess.game_state import Postprocessor
from pitchmap.remote.messages import ball_message, camera_message
from pitchmap.result.tables import BOX_COLUMNS, tracks_table
from pitchmap.state.athletes import Athletes
from pitchmap.state.cameras import CameraPath
from pitchmap.state.game import GameState
from pitchmap.state.live import LiveBall
from pitchmap.state.positions import BALL_TRACK
from pitchmap.state.tracklets import RawTracks
from pitchmap.teams.periods import Schedule
from pitchmap.tracker.placing import place
from pitchmap.v1 import game_pb2 as game
from pitchmap.v1 import stages_pb2 as api
from services.shared.stage_messages import given_frames

MOST_FRAMES = 50_000


class Rpcs:
    def Postprocess(
        self, requests: Iterator[api.PostprocessRequest], context: grpc.ServicerContext
    ) -> Iterator[api.PostprocessResponse]:
        athletes, tracks, balls = [Athletes.none()], list[int](), [BallCandidates.none()]
        times, cuts, cameras = [], [], []
        for index, frame in enumerate(given_frames(requests)):
            if index == MOST_FRAMES:
                raise PitchmapError(f"one call takes up to {MOST_FRAMES} frames")
            times.append(frame.message.time)
            cuts.append(frame.message.cut and index > 0)
            cameras.append(frame.camera)
            if frame.camera:
                detections = frame.message.detections
                placed = place(frame.found, frame.camera, frame.pitch, DEFAULTS.tracker)
                rows = np.flatnonzero(placed.takes_part & np.array([d.HasField("track_id") for d in detections], bool))
                athletes.append(placed.athletes(index, times[-1], frame.found, frame.appearance)[rows])
                tracks += [detections[row].track_id for row in rows]
                if len(set(tracks[len(tracks) - len(rows) :])) < len(rows):
                    raise PitchmapError(f"frame {index} has one track_id twice")
                balls.append(BallCandidates.of(index, times[-1], frame.found, frame.camera))
        sizes = {camera.size for camera in cameras if camera}
        if len(sizes) != 1 or len(times) < 2:
            raise PitchmapError("post-processing needs two frames or more, and cameras of one picture size")
        parameters = np.array([camera.parameters if camera else np.full(PARAMETER_COUNT, np.nan) for camera in cameras])
        path = CameraPath(np.array(times), np.cumsum(cuts), parameters, np.ones(len(times)))
        step_s = float(np.median(np.diff(times)))
        raw = RawTracks(Athletes.concatenate(athletes), np.array(tracks, int), step_s)
        postprocess = Postprocessor(sizes.pop(), frame.pitch, DEFAULTS)
        whole = postprocess(raw, BallCandidates.concatenate(balls), path, Schedule(end=path.end))
        path_of_ball = whole.positions[whole.positions.track_id == BALL_TRACK]
        for index, present in enumerate(_athletes_by_frame(whole)):
            ball = LiveBall.of(path_of_ball[slice(*np.searchsorted(path_of_ball.frame, (index, index + 1)))])
            state = game.GameState(
                frame=index,
                time=times[index],
                camera=camera_message(cameras[index]),
                athletes=present,
                ball=ball_message(ball),
            )
            yield api.PostprocessResponse(state=state)


def _athletes_by_frame(state: GameState) -> Iterator[list[game.Athlete]]:
    table = tracks_table(state.positions, state.cameras, state.identities, state.periods)
    rows_of, names = group_rows(state.positions.frame), set(game.Athlete.DESCRIPTOR.fields_by_name) - {"box"}
    for frame in range(len(state.cameras)):
        rows = table.take(rows_of[frame]).to_pylist() if frame in rows_of else []
        yield [
            game.Athlete(box=[row[c] for c in BOX_COLUMNS if row[c] is not None], **{name: row[name] for name in names})
            for row in rows
        ]
