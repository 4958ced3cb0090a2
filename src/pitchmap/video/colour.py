"""Colours."""

import numpy as np

LUMA = np.array([0.3, 0.59, 0.11])  # what red, green and blue add to brightness
