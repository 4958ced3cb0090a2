"""Cameras for video that the pitch network cannot solve: its frames are joined, and the pitch is found once."""
