"""What the page asks about one match."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from flask import Blueprint, Response, abort, current_app, g, request, send_file, url_for
from werkzeug.datastructures import ContentRange

import pitchmap
from pitchmap.outputs.clips import Clip
from pitchmap.result.corrections import Correction
from pitchmap.result.requests import Request
from pitchmap.state.records import Record
from pitchmap.viewer import content, pictures
from pitchmap.viewer.answers import body, json_answer
from pitchmap.viewer.open_match import OpenMatch, OutOfDate, Snapshot
from pitchmap.viewer.playback import CHUNK_FRAMES, Playback

# A player asks for all the rest of a file, and would hold a thread while it reads that at its own pace.
PART_BYTES = 2**20
DOWNLOADS = {"positions.csv": "csv", "events.csv": "events"}

routes = Blueprint("match", __name__)


class _Correcting(Record):
    version: str
    requests: list[Request]
    consented: bool = False


class _Revising(Record):
    version: str
    remove: list[Correction]
    add: list[Correction]


class _Clips(Record):
    version: str
    clips: list[Clip]


class _Pixels(Record):
    points: dict[str, tuple[float, float]]


@routes.url_value_preprocessor
def _find_the_match(_: str | None, values: dict[str, Any] | None) -> None:
    g.name = values.pop("name", None) if values else None


def _match() -> OpenMatch:
    opener: Callable[[str | None], OpenMatch] = current_app.config["OPEN_MATCH"]
    return opener(g.name)


def _now() -> Snapshot:
    return _match().now()


def _playback() -> Playback:
    return _now().solved.playback or abort(404)


def _part_asked_for(size: int) -> tuple[int, int]:
    start, end = (request.range.range_for_length(size) if request.range else (0, size)) or abort(416)
    return start, min(end, start + PART_BYTES)


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("match.html")


@routes.get("/status")
def status() -> Response:
    return json_answer(content.status(_match()))


@routes.get("/match")
def overview() -> Response:
    return json_answer(content.overview(_now()) | {"name": g.name})


@routes.get("/times")
def times() -> Response:
    """Each frame's, and after them each frame's camera quality."""
    raw = _now().solved.raw
    joined = raw.cameras.time.astype("<f8").tobytes() + content.camera_quality(raw)
    return Response(joined, mimetype="application/octet-stream")


@routes.get("/play")
def play() -> Response:
    return json_answer(content.play(_now()))


@routes.get("/frames/<int:number>")
def frames(number: int) -> Response:
    now = _now()
    if number * content.BLOCK_FRAMES >= len(now.editor.times):
        abort(404)
    return json_answer({"version": str(now.version), "frames": content.block(now, number)})


@routes.get("/presence/<int:track_id>")
def presence(track_id: int) -> Response:
    return json_answer(content.presence(_now().editor, track_id))


@routes.get("/heatmap/<int:track_id>/<left_team>")
def heatmap(track_id: int, left_team: str) -> Response:
    return Response(content.heatmap(_now().editor, track_id, left_team), mimetype="image/png")


@routes.get("/pictures/<int:track_id>")
def best_pictures(track_id: int) -> Response:
    """From `start` to `end`, or with `outside` from all other times."""
    editor, span = _now().editor, (request.args.get("start", 0.0, float), request.args.get("end", np.inf, float))
    rows = editor.rows_between(track_id, *span)
    if "outside" in request.args:
        rows = np.setdiff1d(editor.rows(track_id), rows, assume_unique=True)
    return Response(pictures.jpeg(pictures.strip(editor, _playback(), rows)), mimetype="image/jpeg")


@routes.get("/video")
def video() -> Response:
    path = _playback().playable_file or abort(404)
    if request.range:
        start, end = _part_asked_for(path.stat().st_size)
        request.environ["HTTP_RANGE"] = f"bytes={start}-{end - 1}"
    return send_file(path, "video/mp4")


@routes.get("/video/<int:number>")
def chunk(number: int) -> Response:
    if number * CHUNK_FRAMES >= len(_now().editor.times):
        abort(404)
    return Response(_playback().chunk(number), mimetype="video/mp4")


@routes.get("/sound")
def sound() -> Response:
    track = _playback().soundtrack
    start, end = _part_asked_for(track.size)
    part = {"Accept-Ranges": "bytes", "Content-Range": ContentRange("bytes", start, end, track.size).to_header()}
    return Response(track.read(start, end), 206, part, mimetype="audio/wav")


@routes.get("/mosaic")
def mosaic() -> Response:
    """Null if the video has none."""
    mosaic = _now().solved.mosaic
    view = mosaic.view()
    return json_answer(view and {"size": view.image.shape[1::-1], "points": mosaic.saved_pixels()})


@routes.get("/mosaic.jpg")
def mosaic_picture() -> Response:
    return Response(pictures.jpeg((_now().solved.mosaic.view() or abort(404)).image), mimetype="image/jpeg")


@routes.post("/mosaic/marks")
def marks_in_frames() -> Response:
    return json_answer(_now().solved.mosaic.marks(body(_Pixels).points))


@routes.post("/correct")
def correct() -> Response:
    asked = body(_Correcting)
    return json_answer(_match().correct(asked.version, asked.requests, asked.consented))


@routes.post("/revise")
def revise() -> Response:
    asked = body(_Revising)
    _match().revise(asked.version, asked.remove, asked.add)
    return json_answer(None)


@routes.get("/playlist")
def playlist() -> Response:
    stored, now = _match().playlist, _now()
    with stored.lock:
        clips = stored.clips(now.solved.raw, set(now.editor.identities))
        return json_answer({"version": stored.version(), "clips": clips})


@routes.post("/playlist")
def store_playlist() -> Response:
    asked, stored = body(_Clips), _match().playlist
    with stored.lock:
        if asked.version != stored.version():
            raise OutOfDate
        stored.store(asked.clips, _now().solved.raw)
    return json_answer(None)


@routes.post("/export")
def export() -> Response:
    stored, now = _match().playlist, _now()
    with stored.lock:
        stored.start_export(now.result(), stored.clips(now.solved.raw, set(now.editor.identities)))
    return json_answer(None)


@routes.post("/export/stop")
def stop_export() -> Response:
    _match().playlist.close()
    return json_answer(None)


@routes.get("/playlist.mp4")
def exported() -> Response:
    made = _match().playlist.export
    return send_file(made.path, "video/mp4", as_attachment=True) if made and made.state()["ready"] else abort(404)


@routes.get("/<any(report, 'report.html'):name_shown>")
def report(name_shown: str) -> Response:
    """The file is for sending on, so it has no links to this address."""
    from pitchmap.outputs.reporting.page import report_page

    address = url_for(".page", _external=True, **({"name": g.name} if g.name else {}))
    result = _now().result()
    measures, thresholds = pitchmap.measure(result), result.match.settings.thresholds
    page = report_page(result, measures, thresholds, address if name_shown == "report" else None)
    return Response(page, headers={"Content-Security-Policy": "frame-ancestors 'none'"})  # the page has its own


@routes.get("/<any('positions.csv', 'events.csv'):file>")
def table(file: str) -> Response:
    with tempfile.TemporaryDirectory() as folder:
        pitchmap.export(_now().result(), DOWNLOADS[file], Path(folder, file))
        return Response(Path(folder, file).read_bytes(), mimetype="text/csv")
