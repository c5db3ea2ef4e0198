"""The functions that users call. `converters/__init__.py` lists those that are public."""
