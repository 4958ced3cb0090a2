"""The error that users see."""


class PitchmapError(Exception):
    """A problem with the user's input or request. Its message is one line that names the cause."""


class Unavailable(PitchmapError):
    """Something that the work needs is down or full. The same request may succeed later."""
