"""Dtypes, runs of bytes, and lazy tensors over them. Nothing here knows a file format or a model."""
