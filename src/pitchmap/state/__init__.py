"""The types that the stages pass on."""
