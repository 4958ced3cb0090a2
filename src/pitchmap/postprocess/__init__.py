"""From raw tracks to identities with whole trajectories."""
