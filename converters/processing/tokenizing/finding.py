"""Finding and reading the tokenizer of a source."""

from dataclasses import dataclass, replace
from functools import cached_property

from ...errors import ConversionError
from ...tables.tokenizer_libraries import (
    BARE,
    PRESET,
    PRETRAINED,
    TokenizerLibrary,
    common,
    library_of,
    usual_library,
)
from ...text import read_json
from ..side_files import SourceFolder
from . import bare, chat, disagreements, preset, preset_output, pretrained
from .canonical import CanonicalTokenizer, Json
from .pretrained import TokenizerReading
from .shelf import CONFIG_FILE, PIPELINE_FILE, Shelf, pretrained_shelf

MODEL_CONFIG = "config.json"


@dataclass(frozen=True, kw_only=True)
class TokenizerSource:
    folder: SourceFolder
    library: TokenizerLibrary
    # The files in Hugging Face's manner, and those that are not.
    shelf: Shelf
    own: Shelf

    @classmethod
    def found_in(cls, folder: SourceFolder) -> "TokenizerSource | None":
        library = library_of(folder.layout.library)
        shelf = pretrained_shelf(folder, library)
        own = preset.shelf_of(folder, library) if library.files == PRESET else Shelf({})
        if not shelf.names and not own.names:
            return None
        return cls(folder=folder, library=library, shelf=shelf, own=own)

    @cached_property
    def families(self) -> list[str]:
        return self.folder.layout.family.lineage

    @property
    def _packing(self) -> TokenizerLibrary:
        return self.library.beside(self.folder.layout.constants["model"])

    def read(self) -> TokenizerReading:
        reading = self._as_stored()
        if any(name in common().without_segments for name in self.families):
            reading.tokenizer = replace(reading.tokenizer, gives_segments=False)
        return reading

    def _as_stored(self) -> TokenizerReading:
        if self.library.files == PRETRAINED:
            reading = pretrained.read(self.shelf, self.library, self.families, self._model_config())
            reading.own_chat_form = chat.is_in_own_form(self.shelf, self.library)
            return reading
        if self.library.files == BARE:
            is_described = CONFIG_FILE in self.shelf or PIPELINE_FILE in self.shelf
            in_library = None if is_described else bare.read(self.shelf, self.library)
            return in_library or self._original()
        if not self.own.names:
            return self._original()
        return self._original_if_agreeing(preset.read(self.own, self._packing))

    def _model_config(self) -> Json:
        path = self.folder.find(MODEL_CONFIG)
        try:
            return read_json(path) if path else {}
        except ConversionError:  # the user gave another in its place
            return {}

    def _original(self) -> TokenizerReading:
        return pretrained.read(self.shelf, usual_library(), self.families, model_config={})

    def _original_if_agreeing(self, in_library: CanonicalTokenizer) -> TokenizerReading:
        """The files that a conversion kept aside say more, but the tokenizer may have changed."""
        if not self.shelf.names:
            return TokenizerReading(tokenizer=in_library)
        original = self._original().tokenizer
        expected = preset_output.written(original, self._packing, self.families)
        # Only these: release 0.1.0 set no tokens apart, and a task may wrap a text as it likes.
        changes = (disagreements.in_steps, disagreements.in_model)
        if any(change(expected.as_read, in_library) for change in changes):
            aside = self.folder.layout.folder.companions
            note = (
                f"The files in {aside}/ no longer agree with {in_library.owner}, and are not used."
            )
            return TokenizerReading(tokenizer=in_library, notes=[note], uses_shelf=False)
        in_library = replace(
            expected.chosen.computes,
            wrapping=in_library.wrapping,
            quirks=in_library.quirks,
            owner=in_library.owner,
        )
        return TokenizerReading(tokenizer=original, in_library=in_library)
