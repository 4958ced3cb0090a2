"""Paint, flow and first cameras."""
