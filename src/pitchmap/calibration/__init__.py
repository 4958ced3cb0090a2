"""One picture: its paint, its flow from the picture before, and a first camera."""
