"""Training of the ball network."""
