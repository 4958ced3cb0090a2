"""Boxes and crops."""
