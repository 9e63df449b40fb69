"""Softmax and normalisation, a row at a time."""
