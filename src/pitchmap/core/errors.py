"""The errors that users see."""

from importlib.util import find_spec


class PitchmapError(Exception):
    """A problem with the user's input or request. Its message is one line that names the cause."""


class Unavailable(PitchmapError):
    """Something that the work needs is down or full. The same request may succeed later."""


def require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise PitchmapError(f'this needs {module}: install pitchmap with its extra, as in pip install ".[{extra}]"')
