"""Pair the layers of a trained model and its port, and draft the table between them."""
