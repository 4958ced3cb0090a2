"""The page for watching and correcting a result."""
