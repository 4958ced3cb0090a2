"""Football video in, game state out."""
