"""A camera or a stream, read as it plays. It reconnects, and frames that nobody collects in time are dropped."""

import logging
import math
import re
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

import av
import numpy as np

from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import checksum
from pitchmap.core.settings import Settings
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.connection import CAMERA, SILENCE_S, Connection, name_of
from pitchmap.video.decoding import Frame
from pitchmap.video.source import Source

log = logging.getLogger(__name__)

RECONNECT_S, RETRY_EVERY_S = 120.0, 0.5
LATE_S, LONGEST_WAIT_S, REPORT_EVERY_S = 0.1, 0.6, 5.0
SHORTEST_GAP_S, BLANK_EVERY_S, MOST_GAPS_NAMED = 2.0, 8.0, 10

Gap = tuple[float, float]  # the times of the frames before and after it


class _Arrival(NamedTuple):
    frame: Frame
    breaks: int  # the gaps before it
    at: float  # by the monotonic clock


def is_live(source: object) -> bool:
    return isinstance(source, str) and bool(re.match(rf"{CAMERA}|[a-z]{{3,5}}://", source))


def gap_warnings(gaps: Sequence[Gap]) -> list[str]:
    """As a source's warnings, which follow its name."""
    spans = [f"from {minutes(start)} to {minutes(end)}" for start, end in gaps[:MOST_GAPS_NAMED]]
    spans += [f"and {len(gaps) - MOST_GAPS_NAMED} more times"] * (len(gaps) > MOST_GAPS_NAMED)
    return [f"gave no video {', '.join(spans)}"] if gaps else []


def black_frame(time: float) -> Frame:
    return Frame(time, av.VideoFrame.from_ndarray(np.zeros((64, 64, 3), np.uint8), "rgb24"))


class Stream:
    """When it stops or stalls, it is tried again for `reconnect_s` seconds. Its clock runs on through such a gap."""

    def __init__(self, address: str, analysis_rate: float = 12.5, reconnect_s: float = RECONNECT_S) -> None:
        if not reconnect_s >= 0:
            raise PitchmapError("the time to reconnect for must be 0 seconds or more")
        self.name, self._address, self._reconnect_s = name_of(address), address, reconnect_s
        self.identity = checksum(address.partition("?")[0].rpartition("@")[2].encode())  # whatever its password or key
        self.dropped, self._dropped_at = 0, -np.inf
        self.gaps: list[Gap] = []
        self.failure: str | None = None  # why it broke off, if it did and never came back
        connection, self._opened_at = Connection(address, self.name), time.time()
        self._from_source = Cadence(connection.frame_rate, analysis_rate)
        self.source = Source(Path(self.name), connection.size, 1 / self._from_source.step_s)
        self._end_s, self._offset_s = np.inf, 0.0
        self._collected: tuple[float, int] | None = None  # the latest look's time, and the gaps before it
        self._waiting = deque[_Arrival]()
        self._latest_s, self._heard_at, self._breaks = 0.0, time.monotonic(), 0  # the reader's
        self._changed, self._ended = threading.Condition(), False
        self._reader = threading.Thread(target=self._read, args=(connection,), daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
        self._reader.join(SILENCE_S)

    def follow(self, settings: Settings) -> Source:
        """From now on, keep to a run's end, and to its analysis rate if it names one."""
        if settings.start:
            raise PitchmapError("a stream starts when its run does, so it takes no start")
        if settings.analysis_rate or settings.quality != "fast":
            self._from_source = replace(self._from_source, analysis_rate=settings.looks_per_s)
            self.source = replace(self.source, frame_rate=1 / self._from_source.step_s)
        self._end_s = settings.end or np.inf
        return self.source

    def go_on_from(self, last_time: float, stopped_at: float, gaps: Sequence[Gap]) -> None:
        """Before `looks`: take up the clock of a run that had this last frame at that date, as `time.time` has it."""
        step_s = self._from_source.step_s
        self._offset_s = step_s * math.ceil((last_time + max(self._opened_at - stopped_at, 0)) / step_s + 2)
        self._collected, self.gaps = (last_time, -1), [*gaps]

    def end(self) -> None:
        """From any thread, or a signal handler: `looks` then comes to its end."""
        self._ended = True

    @property
    def keeps_up(self) -> bool:
        """No frame has been dropped lately."""
        return time.monotonic() - self._dropped_at > REPORT_EVERY_S

    def is_in_gap(self, time: float) -> bool:
        return any(start < time < end for start, end in self.gaps)

    def looks(self) -> Iterator[Look]:
        """Only the analysed frames count as frames. A gap has a few black ones, so that it is never taken for play."""
        reported, reported_at = 0, -REPORT_EVERY_S
        while waiting := self._next():
            frame, breaks = replace(waiting.frame, time=waiting.frame.time + self._offset_s), waiting.breaks
            if frame.time >= self._end_s:
                return self.end()
            if self._collected and self._slot(self._collected[0]) == self._slot(frame.time):
                continue  # it was already waiting when the rate was lowered
            if self.dropped > reported and frame.time >= reported_at + REPORT_EVERY_S:
                reported, reported_at = self.dropped, frame.time
                log.warning("behind the stream at %.0f s: %d frames dropped so far", frame.time, reported)
            if self._collected and self._collected[1] != breaks:
                self.gaps.append((self._collected[0], frame.time))
                log.warning("%s %s, and goes on", self.name, *gap_warnings(self.gaps[-1:]))
                yield from self._blanks(*self.gaps[-1])
            self._collected = frame.time, breaks
            yield Look(frame, [frame.time])

    def _next(self) -> _Arrival | None:
        """A late reader gets every second frame. After a longer step, glances would no longer do."""
        with self._changed:
            while not (self._waiting or self._ended):
                self._changed.wait(0.1)
            if len(self._waiting) > 1 and time.monotonic() - self._waiting[0].at > LATE_S:
                self._drop()
            return self._waiting.popleft() if self._waiting else None

    def _slot(self, time: float) -> int:
        return self._from_source.slot(time - self._offset_s)

    def _blanks(self, start: float, end: float) -> Iterator[Look]:
        step_s = self._from_source.step_s
        for at in np.arange(start + step_s, end - step_s / 2, BLANK_EVERY_S).tolist():
            yield Look(black_frame(at), [at])

    def _read(self, first: Connection) -> None:
        connection: Connection | None = first
        start_s = 0.0
        try:
            while connection:
                failure = self._play(connection, start_s)
                if self._ended or (connection.is_complete and not failure):
                    return
                before, connection = connection, self._reconnected(connection, failure)
                start_s = self._latest_s + self._missed_s(before, connection) if connection else 0.0
        finally:
            self.end()

    def _play(self, connection: Connection, start_s: float) -> str | None:
        """Until it ends. Returns why it broke, if it did."""
        # Files and playlists arrive in bursts, faster than they play.
        is_paced, began, last_slot = self._address.startswith("http"), time.monotonic(), -1
        try:
            for own in connection.frames():
                while is_paced and not self._ended and time.monotonic() < began + own.time:
                    time.sleep(0.01)
                if self._ended:
                    break
                frame = replace(own, time=start_s + own.time)
                self._breaks += frame.time - self._latest_s > SHORTEST_GAP_S + 1 / connection.frame_rate
                self._latest_s, self._heard_at = frame.time, time.monotonic()
                if self._from_source.slot(frame.time) != last_slot:
                    last_slot = self._from_source.slot(frame.time)
                    self._offer(frame)
        except av.FFmpegError as error:
            return f"nothing came for {SILENCE_S:g} s" if isinstance(error, av.ExitError) else str(error.strerror)
        finally:
            connection.close()
        return None

    def _reconnected(self, before: Connection, failure: str | None) -> Connection | None:
        stopped = f"{self.name} {'broke off' if failure else 'stopped'} at {minutes(self._latest_s + self._offset_s)}"
        stopped += f" ({failure})" if failure else ""
        if self._reconnect_s:
            log.warning("%s: trying to reconnect for %g s; Ctrl-C finishes the result now", stopped, self._reconnect_s)
        deadline = time.monotonic() + self._reconnect_s
        while time.monotonic() < deadline and not self._ended:
            try:
                return Connection(self._address, self.name, before)
            except PitchmapError:
                time.sleep(RETRY_EVERY_S)
        if not self._ended:
            self.failure = failure and f"{stopped} and did not come back"
        return None

    def _missed_s(self, before: Connection, now: Connection) -> float:
        """A recording, or a playlist, may go on with the very next frame. Otherwise a gap is as long as it lasted."""
        step_s, by_the_sender_s = self._from_source.step_s, now.stamp - before.stamp
        if now.takes_up_where_it_stopped and by_the_sender_s < SHORTEST_GAP_S:
            return max(by_the_sender_s, step_s)
        self._breaks += 1
        return max(time.monotonic() - self._heard_at, 2 * step_s)

    def _offer(self, frame: Frame) -> None:
        with self._changed:
            self._waiting.append(_Arrival(frame, self._breaks, time.monotonic()))
            while frame.time - self._waiting[0].frame.time > LONGEST_WAIT_S:
                self._drop()
            self._changed.notify()

    def _drop(self) -> None:
        self._waiting.popleft()
        self.dropped, self._dropped_at = self.dropped + 1, time.monotonic()
