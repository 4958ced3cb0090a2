"""What the list of matches asks."""

from flask import Blueprint, Response, current_app, request

from pitchmap.viewer.answers import body, json_answer
from pitchmap.viewer.library import Library, Order


def library_routes(library: Library) -> Blueprint:
    routes = Blueprint("library", __name__)

    @routes.get("/")
    def page() -> Response:
        return current_app.send_static_file("matches.html")

    @routes.get("/list")
    def entries() -> Response:
        deployment = library.deployment and library.deployment.address
        return json_answer({"folder": library.folder.name, "deployment": deployment, "matches": library.entries()})

    @routes.post("/add")
    def add() -> Response:
        return json_answer(library.add(body(Order)))

    @routes.put("/added/<name>/<int:index>/<int:offset>")
    def receive(name: str, index: int, offset: int) -> Response:
        library.receive(name, index, offset, request.get_data())
        return json_answer(None)

    @routes.post("/added/<name>/<any(start, stop, remove):action>")
    def act(name: str, action: str) -> Response:
        {"start": library.start, "stop": library.stop, "remove": library.remove}[action](name)
        return json_answer(None)

    return routes
