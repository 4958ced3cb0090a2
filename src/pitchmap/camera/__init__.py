"""Cameras over time: shots, standpoints, following and smoothing."""
