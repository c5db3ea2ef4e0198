"""The refusal after which a conversion can be resumed."""

from ..errors import ConversionError


class Hindered(ConversionError):
    """A refusal that says nothing against the finished shards, which therefore stay."""
