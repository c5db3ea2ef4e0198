"""Dtypes, runs of bytes, and lazy tensors over them. Nothing here knows a format or a model."""
