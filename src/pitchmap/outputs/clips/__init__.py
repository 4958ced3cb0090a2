"""Moments of a match as video, with sound and with drawings that follow the play."""

from pitchmap.outputs.clips.choosing import clips_of
from pitchmap.outputs.clips.clip import Clip, Drawing
from pitchmap.outputs.clips.reel import write_reel

__all__ = ["Clip", "Drawing", "clips_of", "write_reel"]
