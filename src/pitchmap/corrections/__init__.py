"""What a user changes about a result, kept apart from it."""
