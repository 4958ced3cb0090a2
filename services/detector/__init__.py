"""Decoding, boxes, crops, paint and flow."""
