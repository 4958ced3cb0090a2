"""One connection to a stream or a camera, from its opening until it ends or breaks."""

import ssl
import sys
import time
import warnings
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, dropwhile
from pathlib import Path
from urllib.parse import urlsplit

import av
import cv2
from av.container import InputContainer

from pitchmap.core.errors import PitchmapError
from pitchmap.video.decoding import LONGEST_BROADCAST_STEP_S, Frame, decoded, on_one_clock, video_stream
from pitchmap.video.playlists import PlaylistFetcher
from pitchmap.video.source import FOLDER_FRAME_RATE, upright_size

# Not every server makes use of every option.
warnings.filterwarnings("ignore", "The demuxer did not use these options", module=__name__)

SCHEMES = "rtsp", "rtsps", "rtmp", "rtmps", "http", "https", "tcp", "udp"
VERIFIED_SCHEMES = "rtsps", "rtmps", "https", "http"  # the last may redirect
# Without `file`, a playlist from the network cannot name local files.
PROTOCOLS = ",".join([*SCHEMES, "rtp", "tls", "crypto"])
CAMERA = "camera:"
SILENCE_S = 10.0  # after which a connection counts as broken
NEAR_THE_END_S, KEY_FRAMES_REMEMBERED = 2.0, 64
SYSTEM_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"

Packets = Iterator["av.Packet[av.VideoStream]"]


class Connection:
    """Opening it waits for its first frame. `name` is for messages."""

    def __init__(self, address: str, name: str, before: Connection | None = None) -> None:
        try:
            self._container = _open(address)
        except (av.FFmpegError, ValueError) as error:
            raise PitchmapError(f"{name} gives no video: {getattr(error, 'strerror', error)}") from None
        try:
            self._begin(name, before)
        except BaseException:
            self.close()
            raise

    def _begin(self, name: str, before: Connection | None) -> None:
        container = self._container
        video = video_stream(container, name, max(cv2.getNumberOfCPUs() // 2, 1))
        self.frame_rate = float(video.guessed_rate or FOLDER_FRAME_RATE)
        self._is_playlist = container.format.name == "hls"
        self._end_stamp = container.duration and ((container.start_time or 0) + container.duration) / av.time_base
        self.is_recorded = bool(container.duration) or ((container.size or 0) > 0 and not self._is_playlist)
        self._key_frames = deque[tuple[int | None, int]](maxlen=KEY_FRAMES_REMEMBERED)
        frames = decoded(self._remembering(_packets(container, video)))
        try:
            first = next(frames)
            self.size = upright_size(first, float(video.sample_aspect_ratio or 1), name)
            frames = chain([first], frames)
            self.takes_up_where_it_stopped = before is not None and self._repeats(before)
            if before and self.takes_up_where_it_stopped:
                self._seek(before.stamp)
                frames = dropwhile(lambda frame: (frame.time or 0.0) <= before.stamp, frames)
                first = next(frames)
                frames = chain([first], frames)
        except (av.FFmpegError, StopIteration) as error:
            raise PitchmapError(f"{name} gives no video: {getattr(error, 'strerror', 'it has no frame')}") from None
        self._frames = frames
        self.stamp: float = first.time or 0.0  # the sender's time of the latest frame

    def _remembering(self, packets: Packets) -> Packets:
        for packet in packets:
            if packet.is_keyframe:
                self._key_frames.append((packet.pts, zlib.crc32(bytes(packet))))
            yield packet

    def _repeats(self, before: Connection) -> bool:
        """A file begins at its start again, and a playlist may still list pieces that have been played."""
        return self.is_recorded or (self._is_playlist and bool({*self._key_frames} & {*before._key_frames}))

    def _seek(self, stamp: float) -> None:
        if self._end_stamp:
            with suppress(av.FFmpegError):  # then it is read from the start
                self._container.seek(int(stamp * av.time_base))

    def frames(self) -> Iterator[Frame]:
        """With times from zero. Raises FFmpegError if it breaks."""
        for frame in on_one_clock(self._frames, self.frame_rate, longest_step_s=LONGEST_BROADCAST_STEP_S):
            self.stamp = frame.decoded.time or 0.0
            yield frame

    @property
    def is_complete(self) -> bool:
        """Once its frames have run out. Nothing tells the end of a live stream from its server's death."""
        return self.is_recorded and self.stamp >= (self._end_stamp or 0) - NEAR_THE_END_S

    def close(self) -> None:
        self._container.close()


def name_of(address: str) -> str:
    """Without the password, path and query, which often hold a key."""
    if address.startswith(CAMERA):
        return address
    try:
        parts = urlsplit(address)
    except ValueError:
        raise PitchmapError("the stream's address is not one that can be read") from None
    if parts.scheme not in (*SCHEMES, "rtp"):
        raise PitchmapError(f"a stream's address starts with {', '.join(SCHEMES)} or camera:, not {parts.scheme!r}")
    return f"{parts.scheme} stream from {parts.hostname}"


def _packets(container: InputContainer, video: av.VideoStream) -> Packets:
    """A Mac's camera says "try again" whenever its next frame is not there yet."""
    heard_at = time.monotonic()
    while True:
        try:
            for packet in container.demux(video):
                yield packet
                heard_at = time.monotonic()
            return
        except av.BlockingIOError:
            if time.monotonic() - heard_at > SILENCE_S:
                raise
            time.sleep(0.005)


def _open(address: str) -> InputContainer:
    if address.startswith(CAMERA):
        return _open_camera(address.removeprefix(CAMERA))
    parts, ca_file = urlsplit(address), _trusted_certificates()
    usual = {"protocol_whitelist": PROTOCOLS, "analyzeduration": "500000"}
    own = {"rtsp_flags": "prefer_tcp"} if parts.scheme == "rtsp" else {}  # UDP loses packets, and passes no firewall
    if parts.scheme in VERIFIED_SCHEMES:
        own = {"tls_verify": "1"} | ({"ca_file": ca_file} if ca_file else {})
    try:
        return av.open(address, container_options=usual | own, timeout=SILENCE_S)
    except av.FFmpegError:
        if not (parts.scheme.startswith("http") and parts.path.lower().endswith(".m3u8")):
            raise
    fetcher, one_at_a_time = PlaylistFetcher(ca_file, SILENCE_S), {"http_persistent": "0", "http_multiple": "0"}
    try:
        return av.open(address, container_options=usual | one_at_a_time, timeout=SILENCE_S, io_open=fetcher)
    except av.FFmpegError as error:
        raise ValueError(fetcher.failure or error.strerror) from None


def _open_camera(name: str) -> InputContainer:
    devices = {
        "win32": ("dshow", f"video={name}", {}),
        "darwin": ("avfoundation", name, {"framerate": "30"}),  # its cameras refuse the default, 29.97
    }
    kind, device, options = devices.get(sys.platform, ("v4l2", f"/dev/video{name}", {}))
    return av.open(device, format=kind, container_options=options, timeout=SILENCE_S)


def _trusted_certificates() -> str | None:
    """PyAV's GnuTLS looks for them where its build machine kept them. Python's choice heeds SSL_CERT_FILE."""
    files = filter(None, (ssl.get_default_verify_paths().cafile, *SYSTEM_CERTIFICATES))
    return next((file for file in files if Path(file).is_file()), None)
