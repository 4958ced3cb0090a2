"""Pitch localization: where the camera stands and looks in each frame."""
