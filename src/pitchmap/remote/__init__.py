"""Using a deployment."""
