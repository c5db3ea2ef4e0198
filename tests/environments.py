"""The environments of the frameworks, and of the libraries that need one of their own."""

from converters import environments
from converters.environments import variables

__all__ = ["ENVIRONMENTS", "variables"]

ENVIRONMENTS = environments.ENVIRONMENTS | environments.FOR_LIBRARIES
