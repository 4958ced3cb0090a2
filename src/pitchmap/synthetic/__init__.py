"""A synthetic match with exact ground truth: the sample clip, training pictures and test input."""
