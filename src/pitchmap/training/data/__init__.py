"""Readers for training data."""
