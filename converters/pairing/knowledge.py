"""The contents of mappings/automap.yaml, and names as words."""

import re
from functools import cache

from ..tables import resources
from ..tables.document import Section


def known(key: str) -> Section:
    return resources.shipped("automap").section(key)


def plain_kind(kind: str) -> str:
    return str(known("like").get(kind, kind))


@cache
def _spellings() -> dict[str, str]:
    return {
        spelling: word for word, others in known("words").items() for spelling in (word, *others)
    }


@cache
def _filler() -> frozenset[str]:
    return frozenset(resources.shipped("automap")["filler"])


def words(name: str) -> frozenset[str]:
    """The words of a name that might tell it from another of the same shape. Numbers are not among them."""
    name = re.sub(
        r"(?i)(down)_(sample)|(feed)_(forward)", lambda found: found[0].replace("_", ""), name
    )
    found = (
        word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\x00-\x7f]+", name)
    )
    return frozenset(_spellings().get(word, word) for word in found) - _filler()


def stem(name: str) -> str:
    """A class's name, from that or from what a framework calls its instances: conv2d_transpose_3.w_0."""
    return re.sub(r"(_\d+)?(\.[wb]_\d+)?$", "", name).replace("_", "").lower()
