"""Operators that serve the Python side, and that the vendor's API lacks."""
