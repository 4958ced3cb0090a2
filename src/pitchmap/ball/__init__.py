"""The ball over time."""
