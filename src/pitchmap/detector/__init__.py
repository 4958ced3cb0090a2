"""Finding athletes and the ball."""
