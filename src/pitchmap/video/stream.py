"""A camera or a stream, read as it plays. Frames that nobody collects in time are dropped."""

import logging
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import av
import cv2
import numpy as np
from av.container import InputContainer

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.decoding import Frame, decoded, on_one_clock, video_stream
from pitchmap.video.source import FOLDER_FRAME_RATE, Source, upright_size

log = logging.getLogger(__name__)

# Without `file`, a playlist from the network cannot name local files.
PROTOCOLS = "http,https,tls,crypto,tcp,udp,rtp,rtsp,rtsps,rtmp,rtmps,srt"
CAMERA = "camera:"
SILENCE_S, LONGEST_WAIT_S, REPORT_EVERY_S = 10.0, 0.6, 5.0


def is_live(source: object) -> bool:
    return isinstance(source, str) and bool(re.match(rf"{CAMERA}|[a-z]{{3,5}}://", source))


class Stream:
    def __init__(self, address: str, analysis_rate: float = 12.5) -> None:
        parts = urlsplit(address)
        # An address's path and query often hold a key.
        self.name = address if address.startswith(CAMERA) else f"{parts.scheme} stream from {parts.hostname}"
        self.dropped = 0
        self._paced = parts.scheme.startswith("http")  # files and playlists arrive in bursts, faster than they play
        try:
            self._container = _open(address)
            video = video_stream(self._container, self.name, max(cv2.getNumberOfCPUs() // 2, 1))
            rate = float(video.guessed_rate or FOLDER_FRAME_RATE)
            frames = on_one_clock(decoded(self._container.demux(video)), rate)
            first = next(frames)
        except (av.FFmpegError, ValueError, StopIteration) as error:
            raise PitchmapError(f"{self.name} gives no video: {getattr(error, 'strerror', error)}") from None
        self._from_source = Cadence(rate, analysis_rate)
        size = upright_size(first.decoded, float(video.sample_aspect_ratio or 1), self.name)
        self.source = Source(Path(self.name), size, 1 / self._from_source.step_s)
        self._end_s = np.inf
        self._waiting: deque[Frame] = deque()
        self._changed, self._ended = threading.Condition(), False
        self._reader = threading.Thread(target=self._read, args=(chain([first], frames),), daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
        self._reader.join(SILENCE_S)

    def follow(self, settings: Settings) -> Source:
        """From now on, keep to a run's end, and to its analysis rate if it names one."""
        if settings.analysis_rate or settings.quality != "fast":
            self._from_source = replace(self._from_source, analysis_rate=settings.looks_per_s)
            self.source = replace(self.source, frame_rate=1 / self._from_source.step_s)
        self._end_s = settings.end or np.inf
        return self.source

    def end(self) -> None:
        """From any thread, or a signal handler: `looks` then comes to its end."""
        self._ended = True

    def looks(self) -> Iterator[Look]:
        """Only the analysed frames count as frames."""
        reported, reported_at = 0, -REPORT_EVERY_S
        while True:
            with self._changed:
                while not (self._waiting or self._ended):
                    self._changed.wait(0.1)
                if not self._waiting:
                    return
                frame = self._waiting.popleft()
            if frame.time >= self._end_s:
                return self.end()
            if self.dropped > reported and frame.time >= reported_at + REPORT_EVERY_S:
                reported, reported_at = self.dropped, frame.time
                log.warning("behind the stream at %.0f s: %d frames dropped so far", frame.time, reported)
            yield Look(frame, [frame.time])

    def _read(self, frames: Iterator[Frame]) -> None:
        started, last_slot = time.monotonic(), -1
        try:
            for frame in frames:
                while self._paced and not self._ended and time.monotonic() < started + frame.time:
                    time.sleep(0.01)
                if self._ended:
                    break
                if self._from_source.slot(frame.time) != last_slot:
                    last_slot = self._from_source.slot(frame.time)
                    self._offer(frame)
        except av.FFmpegError as error:
            log.warning("%s broke off: %s", self.name, error.strerror)
        finally:
            self.end()
            self._container.close()

    def _offer(self, frame: Frame) -> None:
        with self._changed:
            self._waiting.append(frame)
            while frame.time - self._waiting[0].time > LONGEST_WAIT_S:
                self._waiting.popleft()
                self.dropped += 1
            self._changed.notify()


def _open(address: str) -> InputContainer:
    if not address.startswith(CAMERA):
        options = {"protocol_whitelist": PROTOCOLS, "analyzeduration": "500000", "tls_verify": "1"}
        return av.open(address, container_options=options, timeout=SILENCE_S)
    name = address.removeprefix(CAMERA)
    devices = {"win32": ("dshow", f"video={name}"), "darwin": ("avfoundation", name)}
    kind, device = devices.get(sys.platform, ("v4l2", f"/dev/video{name}"))
    return av.open(device, format=kind, timeout=SILENCE_S)
