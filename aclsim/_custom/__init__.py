"""Users' operators: a schema and a body over NumPy arrays, in place of an Ascend C kernel."""
