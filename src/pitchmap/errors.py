"""The error that users see."""


class PitchmapError(Exception):
    """A problem with the user's input or request. Its message is one line that names the cause."""
