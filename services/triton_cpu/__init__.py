"""Triton for a host without a GPU: NVIDIA's wheel, serving the INT8 networks of a run in one process."""
