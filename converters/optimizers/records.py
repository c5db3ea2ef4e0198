"""What a drafted table records of a model's parameters."""

from .parameter_names import of_model

__all__ = ["of_model"]
