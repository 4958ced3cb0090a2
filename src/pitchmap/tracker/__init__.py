"""DeepSORT in pitch coordinates."""
