"""Training of the athlete and ball detector."""
