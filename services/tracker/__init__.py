"""Segments in order, and provisional game state."""
