"""Football measures from a result."""
