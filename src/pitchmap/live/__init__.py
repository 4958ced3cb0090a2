"""Provisional game state, for frames that are still arriving."""
