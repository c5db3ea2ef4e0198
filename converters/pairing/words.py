"""A layer's name as the words that may tell it from other layers."""

import re

from ..tables.vocabulary import vocabulary

# Single words that people also write as two.
COMPOUND = re.compile(r"(?i)down_sample|feed_forward")
# An acronym, a word that may have a capital, or a run of letters beyond ASCII.
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\x00-\x7f]+")
# What a framework adds to a class's name for an instance and its tensor: conv2d_3.w_0.
INSTANCE_ENDING = re.compile(r"(_\d+)?(\.[wb]_\d+)?$")


def telling_words(name: str) -> frozenset[str]:
    """The words of a name, each in its usual spelling. Numbers and filler are not among them."""
    known = vocabulary()
    name = COMPOUND.sub(lambda found: found[0].replace("_", ""), name)
    spellings = [spelling.lower() for spelling in WORD.findall(name)]
    words = frozenset(known.word_of_spelling.get(spelling, spelling) for spelling in spellings)
    return words - known.filler


def kinds_named_by(name: str) -> tuple[str, ...]:
    """The kinds that a class's name, or that of one of its instances, stands for."""
    class_name = INSTANCE_ENDING.sub("", name).replace("_", "").lower()
    return vocabulary().kinds_of_class.get(class_name, ())
