"""What a conversion tells of a tokenizer: the library's limits, and the corrections for them."""

from collections.abc import Sequence
from functools import cached_property

from ..pipeline.carrying import source_folder
from ..processing import tokenizing
from ..processing.side_files import SourceFolder
from ..processing.tokenizing import TokenizerLimit
from ..tables.tokenizer_libraries import library_of
from .sides import Side
from .text_results import TextResult
from .token_ids import TokenizerPair


class KnownLimits:
    """They follow from the source's files and the output's library, so no fault excuses itself."""

    def __init__(self, source: Side, output: Side) -> None:
        self._folders = _folder_of(source), _folder_of(output)

    @cached_property
    def _limits(self) -> Sequence[TokenizerLimit]:
        return tokenizing.limits_between(*self._folders)

    def corrections(self) -> dict[str, object]:
        """Empty for an output that lacks their file, as one does that its library saved."""
        output = self._folders[1]
        exact_file = library_of(output.layout.library).exact_file
        if not exact_file or not output.find(exact_file):
            return {}
        found: dict[str, object] = {"exact_file": exact_file}
        if any(limit.is_about_start for limit in self._limits):
            found["no_start"] = True
        return found

    def explaining(self, result: TextResult, pair: TokenizerPair) -> TokenizerLimit | None:
        """The limit that accounts for the differing ids of a text, if there is one."""
        ours, theirs = result.tokens.source.ids, result.tokens.output.ids
        if not theirs:  # its tokenizer failed
            return None
        affecting = [limit for limit in self._limits if limit.affects(*result.parts)]
        # One about the tokens around a text affects every text, so it excuses only those tokens.
        marks = pair.source.marks() | pair.output.marks()
        within = [[number for number in ids if number not in marks] for ids in (ours, theirs)]
        if within[0] == within[1]:
            affecting.sort(key=lambda limit: not limit.is_about_wrapping)
            return next(iter(affecting), None)
        return next((limit for limit in affecting if not limit.is_about_wrapping), None)


def _folder_of(side: Side) -> SourceFolder:
    folder = source_folder(side.source, side.model)
    assert folder is not None  # only a live model has none
    return folder
