"""The decode stage: one-way repairs under the stored names, before any table sees them.

Stored numbers that are not the model's weights become them here, or stop here. An adapter is parted
from its base, to be merged once the names of both are known.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ..errors import ConversionError
from ..planning.canonical_model import CanonicalModel
from ..planning.config_files import ConfigLike
from ..planning.plan import Plan
from . import screening, shares
from .assembling import Selection
from .opening import PathLike
from .snapshot import Purpose
from .source import Source

if TYPE_CHECKING:
    from .adapter_merging import Merge


class Decoding(NamedTuple):
    """Each field has the meaning of the flag of its name."""

    dequantize: bool = False
    lora: PathLike | None = None
    dtype: str | None = None
    model_type: str | None = None
    config: ConfigLike | None = None
    revision: str | None = None
    purpose: Purpose = Purpose.DOWNLOAD  # of fetching an adapter from the Hub


class Decoded(NamedTuple):
    source: Source
    merge: "Merge | None" = None  # of an adapter, which is still to be done

    @property
    def is_computed(self) -> bool:
        return self.merge is not None or bool(self.source.outdated_keys)

    def merged_by_name(self) -> Source:
        if self.merge is None:
            return self.source
        from .adapter_merging import by_name

        return by_name(self.source, self.merge)

    def merged_into(self, model: CanonicalModel) -> CanonicalModel:
        if self.merge is None:
            return model
        from .adapter_merging import into_model

        return into_model(model, self.merge)

    @contextmanager
    def explaining(self, plan: Plan) -> Iterator[None]:
        """A target may refuse a setting that is the adapter's doing, and is not in the config."""
        try:
            yield
        except ConversionError as refusal:
            if self.merge is None:
                raise
            from .adapter_merging import TIE, UNTIED

            if UNTIED not in plan.warnings or TIE not in str(refusal):
                raise
            raise ConversionError(f"{refusal}\n{UNTIED}") from None


def decode_as_asked(source: Source, selection: Selection, asked: Decoding) -> Decoded:
    screening.refuse(
        source.path, shares.placeholders(screening.under(source.checkpoint, source.root))
    )
    codes = screening.in_codes(source.checkpoint, source.root)
    if codes and not asked.dequantize and not _takes_none_of(source, selection, codes.tensors):
        from . import dequantising

        dequantising.read(source, codes, asked.config)  # the flag is no remedy for what it refuses
        raise dequantising.without_flag(source, codes)
    decoded = worked_out(source, asked, is_partial=bool(selection.include or selection.exclude))
    return decoded._replace(source=decode(decoded.source, selection))


def worked_out(source: Source, asked: Decoding, *, is_partial: bool = False) -> Decoded:
    """Dequantised if that is asked for, and parted from any adapter."""
    has_adapter = asked.lora is not None or screening.in_adapters(source.checkpoint, source.root)
    waiting: dict[str, str] = {}
    if asked.dequantize and (codes := screening.in_codes(source.checkpoint, source.root)):
        from . import dequantising

        quantised = dequantising.read(source, codes, asked.config)
        dtype = asked.dtype or quantised.dtype
        if has_adapter:
            waiting = dict.fromkeys(quantised.weights, dtype)
        source = dequantising.dequantised(source, quantised, "float32" if has_adapter else dtype)
        source = dequantising.with_axes_of_family(source, quantised, asked.model_type, asked.config)
        warnings = dequantising.warnings(source, quantised, is_cast=asked.dtype is not None)
        source = replace(source, warnings=(*source.warnings, *warnings))
    if not has_adapter:
        return Decoded(source)
    from .adapter_files import parted
    from .adapter_merging import Merge

    source, adapter = parted(source, asked.lora, asked.revision, asked.purpose)
    merge = Merge(adapter=adapter, dtype=asked.dtype, waiting=waiting, is_partial=is_partial)
    return Decoded(source, merge)


def decode(source: Source, selection: Selection) -> Source:
    """For weights that must be the model's as they are."""
    checkpoint = source.checkpoint
    screening.refuse(source.path, shares.placeholders(screening.under(checkpoint, source.root)))
    codes = screening.in_codes(checkpoint, source.root)
    if codes and not _takes_none_of(source, selection, codes.tensors):
        raise codes.refusal(source.path)
    screening.refuse(source.path, screening.in_adapters(checkpoint, source.root))
    return renamed(source, selection.rename)


def renamed(source: Source, renames: Sequence[tuple[str, str]]) -> Source:
    if not renames:
        return source
    return replace(source, weights=source.under(_new_names(source, renames)))


def _takes_none_of(source: Source, selection: Selection, names: Collection[str]) -> bool:
    """Tensors that were asked for by name, such as a float embedding, do not pass for a model."""
    return bool(selection.include) and all(name in source.left_out for name in names)


def _new_names(source: Source, renames: Sequence[tuple[str, str]]) -> list[str]:
    """All renames at once, so that two names can be exchanged.

    Of two that overlap, the longer wins.
    """
    replacements = dict(renames)
    if len(replacements) < len(renames) or "" in replacements:
        raise ConversionError("--rename needs a different, non-empty OLD each time.")
    choices = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    whole_segments = re.compile(f"(?<![^./])({choices})([./]|$)")
    found = set()

    def replacement(match: re.Match[str]) -> str:
        old, separator = match.groups()
        found.add(old)
        return replacements[old] + separator if replacements[old] else ""

    names = [whole_segments.sub(replacement, name) for name in source.weights]
    idle = replacements.keys() - found
    if idle:
        raise ConversionError(
            f"{source.path}: no name has the whole segment {min(idle)!r}. "
            "`convert inspect` lists the names."
        )
    return names
