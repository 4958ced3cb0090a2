"""Kits, roles and sides."""
