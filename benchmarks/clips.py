"""Inputs made from other inputs, for tests and benchmarks."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import av


def looped(video: Path, to: Path, times: int) -> Path:
    """The same packets, again and again."""
    with av.open(to, "w") as out:
        offset, copy = 0, None
        for _ in range(times):
            with av.open(video) as source:
                copy = copy or out.add_stream_from_template(source.streams.video[0])
                length = source.streams.video[0].duration
                for packet in source.demux(video=0):
                    if packet.size:
                        packet.pts, packet.dts, packet.stream = packet.pts + offset, packet.dts + offset, copy
                        out.mux(packet)
            offset += length
    return to


@dataclass
class Broadcast:
    address: str
    began: float = 0.0  # by time.monotonic


@contextmanager
def broadcast(video: Path, speed: float = 1.0, address: str = "tcp://127.0.0.1:0") -> Iterator[Broadcast]:
    """Plays a video as MPEG-TS to the first who connects, on loopback."""

    def play() -> None:
        with (
            suppress(OSError, av.FFmpegError),
            server.accept()[0] as connection,
            connection.makefile("wb", 0) as file,
            av.open(file, "w", "mpegts", {"flush_packets": "1"}) as out,
            av.open(video) as source,
        ):
            copy, live.began = out.add_stream_from_template(source.streams.video[0]), time.monotonic()
            for packet in (packet for packet in source.demux(video=0) if packet.size):
                time.sleep(max(live.began + packet.dts * packet.time_base / speed - time.monotonic(), 0))
                packet.stream = copy
                out.mux(packet)

    with socket.create_server(("127.0.0.1", int(address.rpartition(":")[2]))) as server:
        live = Broadcast(f"tcp://127.0.0.1:{server.getsockname()[1]}")
        threading.Thread(target=play, daemon=True).start()
        yield live
