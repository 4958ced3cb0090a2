"""The viewer's server. It listens on loopback, and answers only at an address that holds a secret."""

import logging
import mimetypes
import os
import secrets
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from flask import Flask, Response, abort, request
from pydantic import ValidationError
from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from pitchmap.core.errors import PitchmapError
from pitchmap.result.names import UNFINISHED_FOLDER, parts_in
from pitchmap.video.footage import Inputs
from pitchmap.viewer import match_routes
from pitchmap.viewer.library import Deployment, Library
from pitchmap.viewer.library_routes import library_routes
from pitchmap.viewer.open_match import NeedsConsent, OpenMatch, OutOfDate
from pitchmap.viewer.wording import sentence

HOST, THREADS, LARGEST_BODY = "127.0.0.1", 12, 2**24
SWITCH_S = 0.0005  # between threads, so that a request does not queue behind the finding of events
IMPORT_AFTER_S = 4.0
HEADERS = {
    "Content-Security-Policy": "default-src 'self' blob: data:; script-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# Windows takes these from its registry, where a script may be text/plain, which no browser runs.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class Viewer:
    """Of one result, or of a folder of them."""

    def __init__(
        self, folder: Path, moved_to: Inputs | None = None, port: int = 0, deployment: Deployment | None = None
    ) -> None:
        if not 0 <= port < 2**16:
            raise PitchmapError(f"there is no port {port}")
        is_one_result = moved_to or parts_in(folder) or (folder / UNFINISHED_FOLDER).is_dir()
        self._shown = _one_match(folder, moved_to) if is_one_result else Library(folder, deployment)
        secret, listening = secrets.token_urlsafe(16), socket.create_server((HOST, port))
        self.address = f"http://{HOST}:{listening.getsockname()[1]}/{secret}/"
        self._sockets: dict[int, Any] = {}
        server = create_server(
            _application(self._shown, secret),
            self._sockets,
            sockets=[listening],
            threads=THREADS,
            max_request_body_size=LARGEST_BODY,
        )
        assert isinstance(server, BaseWSGIServer)
        self._server = server
        logging.getLogger("waitress").setLevel(logging.ERROR)

    def run(self) -> None:
        """Until Ctrl-C or `stop`. Runs that it has started stop with it."""
        try:
            self._server.run()
        finally:
            self._shown.close()
            self._server.task_dispatcher.shutdown(timeout=1)

    def stop(self) -> None:
        """From another thread."""
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))  # type: ignore[attr-defined]


def serve(viewer: Viewer, open_browser: bool) -> NoReturn:
    print(f"Viewer    {viewer.address}\nCtrl-C closes it.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(viewer.address,), daemon=True).start()
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError):
            signal.signal(getattr(signal, name), lambda *_: sys.exit())
    ahead = threading.Timer(IMPORT_AFTER_S, import_module, ["pitchmap.pipeline.redo"])  # for the first correction
    ahead.daemon = True
    ahead.start()
    sys.setswitchinterval(SWITCH_S)
    viewer.run()
    # Python's own exit would abort in a thread that is still inside NumPy or FFmpeg, and nothing is left to save.
    os._exit(0)


def _one_match(folder: Path, moved_to: Inputs | None) -> OpenMatch:
    """Whoever has named it hears at once what is wrong with it, or with its video."""
    match = OpenMatch(folder, moved_to)
    if problem := match.now().solved.video_problem:
        match.close()
        raise problem
    return match


def _application(shown: OpenMatch | Library, secret: str) -> Flask:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__, static_url_path=f"/{secret}/static")
    # A site that points its own name at loopback is refused by that name.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"])
    if isinstance(shown, Library):
        prefix, app.config["OPEN_MATCH"] = f"/{secret}/matches/<name>", shown.match
        app.register_blueprint(library_routes(shown), url_prefix=f"/{secret}")
        app.add_url_rule(f"{prefix}/static/<path:file>", "files", lambda name, file: app.send_static_file(file))
    else:
        prefix, app.config["OPEN_MATCH"] = f"/{secret}", lambda _: shown
    app.register_blueprint(match_routes.routes, url_prefix=prefix)
    app.before_request(_require_the_page)
    app.after_request(_guarded)
    for kind in (PitchmapError, OSError):
        app.register_error_handler(kind, lambda error: ({"error": sentence(error)}, 400))
    app.register_error_handler(ValidationError, lambda _: ({"error": "That could not be understood."}, 400))
    app.register_error_handler(OutOfDate, lambda error: ({"error": sentence(error), "outOfDate": True}, 409))
    app.register_error_handler(NeedsConsent, lambda error: ({"error": str(error), "needsConsent": True}, 409))
    return app


def _require_the_page() -> None:
    """No form can send JSON or a PUT, and a script from another site must first ask, and gets no leave."""
    is_from_a_script = request.is_json or request.method == "PUT"
    is_ours = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if request.method not in ("GET", "HEAD") and not (is_from_a_script and is_ours):
        abort(403)


def _guarded(response: Response) -> Response:
    response.headers.update({name: value for name, value in HEADERS.items() if name not in response.headers})
    return response
