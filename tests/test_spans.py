"""Spans and pieces give exactly the frames that one decoder gives."""

import av
import cv2
import numpy as np
import pytest
from helpers import awkward_input, moving_noise

from pitchmap.video.cadence import Cadence
from pitchmap.video.picture import detail_size
from pitchmap.video.pieces import encode_piece, in_pieces
from pitchmap.video.source import open_source
from pitchmap.video.spans import analysed_times, key_frame_index, plan_spans

pytestmark = pytest.mark.quick

SEEKABLE = "index last.mp4", "open groups.mp4", "open groups.ts", "hevc.mkv", "vp9.webm", "frames", "trimmed.mp4"
SEQUENTIAL = "long group.mp4", "no stamps.avi", "joined.ts", "refresh.mp4", "truncated.ts"


def seen(looks, source):
    """Each look's times and pixels, and those of the look that its flow comes from."""
    before = None
    for look in looks:
        pixels = look.frame.image(detail_size(source.size)).tobytes()
        if look.times:
            yield np.round(look.times, 5).tolist(), pixels, before
        before = pixels


def all_decoded(source, cadence, index):
    """What the looks must be, from a decoder that passes over nothing."""
    frames = [*source.frames()]
    wanted = np.round(analysed_times(source, index, cadence) if index else [frame.time for frame in frames], 5)
    spare = [frame.time for frame in frames if np.round(frame.time, 5) not in wanted]
    return [*seen(cadence.looks([frame for frame in frames if frame.time not in spare], undecoded=spare), source)]


@pytest.mark.parametrize("name", SEEKABLE + SEQUENTIAL)
def test_the_parts_add_up_to_the_whole(tmp_path, name):
    source = open_source(awkward_input(tmp_path / name, moving_noise(300)))
    cadence, index = Cadence(source.frame_rate, 12.5), key_frame_index(source)
    if index:
        parts = [seen(span.looks(source, cadence), source) for span in plan_spans(source, index, cadence)]
    else:
        parts = []
        for number, looks in enumerate(
            in_pieces(cadence.batched(cadence.looks(source.frames()), lambda look: look.frame.time, 1))
        ):
            piece, video = encode_piece(looks, source.size, exact=True)
            (tmp_path / str(number)).write_bytes(video)
            parts.append(seen(piece.looks(tmp_path / str(number)), source))
    assert len(parts) >= 3
    assert name == "truncated.ts" or (index is not None) == (name in SEEKABLE)
    assert [look for part in parts for look in part] == all_decoded(source, cadence, index)


@pytest.mark.parametrize("seed", range(8))
def test_any_uneven_timing_is_cut_without_loss(tmp_path, seed):
    rng = np.random.default_rng(seed)
    with av.open(tmp_path / "a.mkv", "w") as container:
        stream = container.add_stream("libx264", 30, {"g": str(rng.integers(1, 80)), "preset": "veryfast"})
        stream.codec_context.width, stream.codec_context.height = 96, 64
        for image, stamp in zip(moving_noise(200), np.cumsum(rng.choice([1, 1, 1, 2, 5], 200)), strict=True):
            frame = av.VideoFrame.from_ndarray(cv2.resize(image, (96, 64)), "rgb24")
            frame.pts = int(stamp)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    source = open_source(tmp_path / "a.mkv")
    cadence, index = Cadence(source.frame_rate, rng.uniform(5, 30)), key_frame_index(source)
    spans = plan_spans(source, index, cadence)
    assert len(spans) > 1
    parts = [look for span in spans for look in seen(span.looks(source, cadence), source)]
    assert parts == all_decoded(source, cadence, index)
