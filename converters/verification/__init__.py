"""Prove a port by running it: both models on the same inputs, compared block by block."""
