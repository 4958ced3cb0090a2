"""Embeddings and digit readings."""
