"""Frames in and out: videos, folders of frames, SoccerNet sequences and streams."""
