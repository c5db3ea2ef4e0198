"""Runs a plan: streams the tensors into files, and makes those appear whole or not at all."""
