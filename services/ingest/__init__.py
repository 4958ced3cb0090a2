"""The public API, and the cutting of uploads into segments."""
