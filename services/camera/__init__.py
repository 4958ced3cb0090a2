"""First cameras."""
