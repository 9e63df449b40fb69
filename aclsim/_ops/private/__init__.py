"""Operators that serve the Python side, and that no `aclnn` door offers."""
