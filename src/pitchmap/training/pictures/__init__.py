"""Making training pictures out of few real ones."""
