"""The tokens that a tokenizer puts around one text, and around a pair."""

from collections.abc import Callable
from typing import Any, NamedTuple

FIRST, SECOND = "A", "B"


class WrappedPart(NamedTuple):
    what: int | str  # a token's id, or one of the two texts
    segment: int


Parts = tuple[WrappedPart, ...]


class Wrapping(NamedTuple):
    single: Parts
    pair: Parts

    @classmethod
    def none(cls) -> "Wrapping":
        first = WrappedPart(FIRST, 0)
        return cls((first,), (first, WrappedPart(SECOND, 1)))

    @classmethod
    def spelled(
        cls, single: str, pair: str | None, id_of: Callable[[str], int | None]
    ) -> "Wrapping":
        """From words such as `cls A sep B:1 sep:1`. With no `pair`, one text follows the other."""
        if pair is None:
            pair = f"{single} {single.replace(FIRST, SECOND)}"
        return cls(_parts(single, id_of), _parts(pair, id_of))

    @classmethod
    def of_template(cls, processor: dict[str, Any]) -> "Wrapping":
        def parts(items: list[dict[str, Any]]) -> Parts:
            found: list[WrappedPart] = []
            for item in items:
                ((kind, entry),) = item.items()
                if kind == "Sequence":
                    found.append(WrappedPart(entry["id"], entry["type_id"]))
                else:
                    ids = processor["special_tokens"][entry["id"]]["ids"]
                    found += [WrappedPart(int(number), entry["type_id"]) for number in ids]
            return tuple(found)

        return cls(parts(processor["single"]), parts(processor["pair"]))

    def as_template(self, token_of: Callable[[int], str]) -> dict[str, Any]:
        ids = {part.what for part in (*self.single, *self.pair) if isinstance(part.what, int)}
        tokens = {number: token_of(number) for number in sorted(ids)}

        def item(part: WrappedPart) -> dict[str, Any]:
            if isinstance(part.what, int):
                return {"SpecialToken": {"id": tokens[part.what], "type_id": part.segment}}
            return {"Sequence": {"id": part.what, "type_id": part.segment}}

        return {
            "type": "TemplateProcessing",
            "single": [item(part) for part in self.single],
            "pair": [item(part) for part in self.pair],
            "special_tokens": {
                token: {"id": token, "ids": [number], "tokens": [token]}
                for number, token in tokens.items()
            },
        }

    @property
    def start_ids(self) -> list[int]:
        return _ids(self.single[: _place(self.single, FIRST)])

    @property
    def end_ids(self) -> list[int]:
        return _ids(self.single[_place(self.single, FIRST) :])

    @property
    def between_ids(self) -> list[int]:
        return _ids(self.pair[_place(self.pair, FIRST) : _place(self.pair, SECOND)])

    @property
    def second_segment(self) -> int:
        return self.pair[_place(self.pair, SECOND)].segment

    def without_segments(self) -> "Wrapping":
        single, pair = (tuple(part._replace(segment=0) for part in parts) for parts in self)
        return Wrapping(single, pair)


def _parts(words: str, id_of: Callable[[str], int | None]) -> Parts:
    """A role that has no token is left out."""
    parts = []
    for word in words.split():
        name, _, segment = word.partition(":")
        what = name if name in (FIRST, SECOND) else id_of(name)
        if what is not None:
            parts.append(WrappedPart(what, int(segment or 0)))
    return tuple(parts)


def _place(parts: Parts, text: str) -> int:
    return [part.what for part in parts].index(text)


def _ids(parts: Parts) -> list[int]:
    return [part.what for part in parts if isinstance(part.what, int)]
