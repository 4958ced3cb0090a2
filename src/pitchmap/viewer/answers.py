"""What the routes have in common."""

import msgspec
from flask import Response, request
from pydantic import BaseModel

_ENCODER = msgspec.json.Encoder(enc_hook=lambda record: record.model_dump())


def json_answer(content: object) -> Response:
    return Response(_ENCODER.encode(content), mimetype="application/json")


def body[Body: BaseModel](kind: type[Body]) -> Body:
    return kind.model_validate_json(request.get_data())
