"""The framework that a user names."""

from ..errors import ConversionError
from ..frameworks import known


def target_named(name: str) -> str:
    """The short name of a framework, or `hf`."""
    short = known.short_name(name)
    if short is None:
        raise ConversionError(
            f"{name!r} is not a framework. Choose from: {', '.join(known.TARGETS)}."
        )
    return short


def framework_of(name: str) -> str:
    """`hf` is a way of saving PyTorch's layout, not a framework."""
    short = target_named(name)
    return known.HUB_FRAMEWORK if short == known.HUB_TARGET else short
