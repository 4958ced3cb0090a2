"""Training of the jersey number network."""
