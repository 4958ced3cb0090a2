"""The viewer's server. It listens on loopback, and answers only at an address that holds a secret."""

import logging
import secrets
import socket
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, request, send_file
from pydantic import ValidationError
from werkzeug.serving import BaseWSGIServer, make_server

import pitchmap
from pitchmap.analysis.corrected import load
from pitchmap.core.errors import PitchmapError
from pitchmap.result.footage import footage_of
from pitchmap.result.names import CORRECTIONS_FILE, MATCH_FILE
from pitchmap.result.result import Result
from pitchmap.video.footage import Inputs
from pitchmap.viewer import content
from pitchmap.viewer.playback import CHUNK_FRAMES, Playback

HOST = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": "default-src 'self' blob: data:; script-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class OpenResult:
    """Read again whenever its files change, whoever changed them."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.lock = folder, threading.Lock()
        self._version, self._result = self._files(), load(folder)

    def __call__(self) -> Result:
        if self._version != (version := self._files()):
            self._version, self._result = version, load(self.folder)
        return self._result

    def _files(self) -> list[tuple[int, int]]:
        paths = (self.folder / name for name in (MATCH_FILE, CORRECTIONS_FILE))
        return [(stat.st_mtime_ns, stat.st_size) for stat in (path.stat() for path in paths if path.exists())]


def serve(folder: Path, moved_to: Inputs | None, port: int, open_browser: bool) -> None:
    server, address = viewer_server(folder, moved_to, port)
    print(f"Viewer    {address}\nCtrl-C closes it.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.serve_forever()


def viewer_server(folder: Path, moved_to: Inputs | None = None, port: int = 0) -> tuple[BaseWSGIServer, str]:
    result, secret = OpenResult(folder), secrets.token_urlsafe(16)
    app = Flask(__name__, static_url_path=f"/{secret}/static")
    # A site that points its own name at loopback is refused by that name.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=100_000)
    for routes in (_reading(result, Playback(result(), footage_of(result(), moved_to))), _changing(result)):
        app.register_blueprint(routes, url_prefix=f"/{secret}")
    app.add_url_rule(f"/{secret}/", view_func=lambda: app.send_static_file("index.html"))
    for error in (PitchmapError, ValidationError, OSError):
        app.register_error_handler(error, lambda cause: ({"error": str(cause)}, 400))

    @app.after_request
    def guarded(response: Response) -> Response:
        response.headers.update({name: value for name, value in HEADERS.items() if name not in response.headers})
        return response

    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    if not 0 <= port < 2**16:
        raise PitchmapError(f"there is no port {port}")
    with socket.create_server((HOST, port)) as listening:
        server = make_server(HOST, port, app, threaded=True, fd=listening.fileno())
        return server, f"http://{HOST}:{listening.getsockname()[1]}/{secret}/"


def _reading(result: OpenResult, playback: Playback) -> Blueprint:
    routes, playable = Blueprint("reading", __name__), playback.playable_file()

    def binary(data: bytes, kind: str = "application/octet-stream") -> Response:
        return Response(data, mimetype=kind)

    @routes.get("/match")
    def match() -> dict[str, Any]:
        return content.overview(result()) | {"playable": playable is not None, "chunkFrames": CHUNK_FRAMES}

    @routes.get("/times")
    def times() -> Response:
        return binary(result().cameras.time.astype("<f8").tobytes())

    @routes.get("/quality")
    def quality() -> Response:
        return binary(content.camera_quality(result()))

    @routes.get("/frames/<int:number>")
    def frames(number: int) -> list[dict[str, Any]]:
        return content.block(result(), number) if number * content.BLOCK_FRAMES < len(result().cameras) else abort(404)

    @routes.get("/presence/<int:track_id>")
    def presence(track_id: int) -> list[list[int]]:
        return content.presence(result(), track_id)

    @routes.get("/heatmap/<int:track_id>/<left_team>")
    def heatmap(track_id: int, left_team: str) -> Response:
        return binary(content.heatmap(result(), track_id, left_team), "image/png")

    @routes.get("/video")
    def video() -> Response:
        return send_file(playable, "video/mp4") if playable else abort(404)

    @routes.get("/video/<int:number>")
    def chunk(number: int) -> Response:
        return (
            binary(playback.chunk(number), "video/mp4") if number * CHUNK_FRAMES < len(result().cameras) else abort(404)
        )

    @routes.get("/report")
    def report() -> Response:
        from pitchmap.outputs.reporting.page import report_page

        page = report_page(result(), pitchmap.measure(result()), result().match.settings.thresholds)
        return Response(page, headers={"Content-Security-Policy": "frame-ancestors 'none'"})  # the page has its own

    @routes.get("/positions.csv")
    def positions() -> Response:
        with tempfile.TemporaryDirectory() as folder:
            pitchmap.export(result(), "csv", Path(folder, "positions.csv"))
            return binary(Path(folder, "positions.csv").read_bytes(), "text/csv")

    return routes


def _changing(result: OpenResult) -> Blueprint:
    routes = Blueprint("changing", __name__)

    @routes.before_request
    def only_from_the_page() -> None:
        # No form can send JSON, and a script from another site must first ask, and gets no leave.
        if not request.is_json or request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
            abort(403)

    @routes.post("/correct")
    def correct() -> dict[str, Any]:
        with result.lock:
            pitchmap.correct(result.folder, [pitchmap.Request.model_validate(request.json)])
        return {}

    @routes.post("/undo")
    def undo() -> dict[str, Any]:
        with result.lock:
            pitchmap.undo(result.folder)
        return {}

    return routes
