"""Training of the athlete network."""
