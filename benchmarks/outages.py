"""Live input from a real media server on loopback, which is killed and started again."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path
from typing import Self

import av

import pitchmap
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.video.encoding import AT_ONCE, PictureTrack
from scripts.fetch_tools import TOOLS

PROGRAMS = TOOLS / "streaming" / "bin"
SCHEMES = "rtsp", "rtsps", "rtmp", "rtmps", "https"
RATE, OUTAGE_S, PLAYING_S = 5, 30, 8


class MediaServer:
    """MediaMTX, with a video published to it over and over. HTTPS serves it as HLS."""

    def __init__(self, folder: Path, images: list) -> None:
        self.certificate, key, self._images = folder / "server.crt", folder / "server.key", images
        subject = "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"
        request = "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "1"
        subprocess.run(
            [PROGRAMS / "openssl", *request, *subject, "-keyout", key, "-out", self.certificate],
            check=True,
            capture_output=True,
        )
        with ExitStack() as held:
            listening = {scheme: held.enter_context(socket.create_server(("127.0.0.1", 0))) for scheme in SCHEMES}
            self._ports = {scheme: one.getsockname()[1] for scheme, one in listening.items()}
        config = {f"{scheme.replace('https', 'hls')}Address": f"127.0.0.1:{at}" for scheme, at in self._ports.items()}
        for service in "rtsp", "rtmp", "hls":
            config |= {f"{service}ServerKey": str(key), f"{service}ServerCert": str(self.certificate)}
        config |= {"rtspEncryption": "optional", "rtmpEncryption": "optional", "rtspTransports": ["tcp"]}
        config |= {"hlsEncryption": True, "hlsVariant": "mpegts", "hlsAlwaysRemux": True, "hlsSegmentCount": 3}
        config |= {"webrtc": False, "srt": False, "logLevel": "error", "paths": {"pitch": {}}}
        self._config = folder / "mediamtx.yml"
        self._config.write_text(json.dumps(config))

    def address(self, scheme: str) -> str:
        return f"{scheme}://localhost:{self._ports[scheme]}/pitch" + "/index.m3u8" * (scheme == "https")

    @property
    def environment(self) -> dict[str, str]:
        """For its readers."""
        return {"SSL_CERT_FILE": str(self.certificate), "no_proxy": "localhost"}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Returns once there is something to read."""
        self.process = subprocess.Popen([PROGRAMS / "mediamtx", self._config], stdout=subprocess.DEVNULL)
        self._images = self._images[1:] + self._images[:1]  # as a camera, it never sends the same again
        playing = threading.Event()
        self._publisher = threading.Thread(target=self._publish, args=(self.process, playing), daemon=True)
        self._publisher.start()
        if not playing.wait(60):
            self.kill()
            raise RuntimeError("the media server did not start")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._publisher.join()

    def _publish(self, server: subprocess.Popen, playing: threading.Event) -> None:
        while server.poll() is None:
            time.sleep(0.05)
            with (
                suppress(av.FFmpegError),
                av.open(self.address("rtsp"), "w", "rtsp", container_options={"rtsp_transport": "tcp"}) as out,
            ):
                track = PictureTrack(
                    out, self._images[0].shape[1::-1], RATE, AT_ONCE | {"g": str(RATE), "threads": "1"}
                )
                began = time.monotonic()
                for index in count():
                    time.sleep(max(began + index / RATE - time.monotonic(), 0))
                    if server.poll() is not None:
                        return
                    track.write(
                        index / RATE, av.VideoFrame.from_ndarray(self._images[index % len(self._images)], "rgb24")
                    )
                    if index > RATE:
                        playing.set()


def outage_figures(folder: Path) -> dict[str, dict[str, float]]:
    """For each protocol, from one `pitchmap run` that meets the outage."""
    images = [take.image[::2, ::2].copy() for take in islice(SyntheticMatch().takes(), 0, 100, 25 // RATE)]
    schemes, runs = ("rtsp", "rtmp", "https"), []
    with MediaServer(folder, images) as server, ExitStack() as started:
        for scheme in schemes:
            command = sys.executable, "-m", "pitchmap", "run", server.address(scheme), "--out", folder / scheme
            lines = started.enter_context((folder / f"{scheme}.jsonl").open("w"))
            runs.append(subprocess.Popen(command, stdout=lines, env=os.environ | server.environment))
            started.callback(runs[-1].kill)
        while not all((folder / f"{scheme}.jsonl").stat().st_size for scheme in schemes):
            if any(run.poll() is not None for run in runs):
                raise RuntimeError("a live run did not start")
            time.sleep(0.1)
        time.sleep(PLAYING_S)
        server.kill()
        time.sleep(OUTAGE_S)
        server.start()
        time.sleep(PLAYING_S)
        for run in runs:
            run.terminate()
        for run in runs:
            run.wait()
    return {scheme: _figures(folder / scheme) for scheme in schemes}


def _figures(out: Path) -> dict[str, float]:
    result = pitchmap.load(out)
    lines = [*map(json.loads, out.with_suffix(".jsonl").read_text().splitlines())]
    in_gap = [index for index, line in enumerate(lines) if line["gap"]]
    start, end = lines[in_gap[0] - 1]["time"], lines[in_gap[-1] + 1]["time"]
    seen = result.cameras.time[result.positions.frame]
    return {
        "gaps in the result's warnings": sum(
            text.count(" to ") for text in result.match.warnings if "no video" in text
        ),
        "gap beyond the outage, s": abs(end - start - OUTAGE_S),
        "positions in the gap": ((seen > start) & (seen < end)).sum(),
        "seconds tracked after the gap": seen.max() - end,
    }
