"""What a folder keeps beside weights that no family describes: the source's own small files."""

from ..formats import file_kinds, locate
from ..formats.containment import inside
from ..planning import config_files, translation
from ..planning.key_account import DTYPE_KEYS
from ..processing.side_files import SideFiles
from ..text import json_bytes
from . import neighbours
from .opening import CONFIGS
from .routes import Output
from .source import Source

GENERATION_CONFIG = "generation_config.json"


def side_files(source: Source, output: Output, *, is_raw: bool, dtype: str | None) -> SideFiles:
    if not neighbours.has_own_folder(source.checkpoint):
        return SideFiles()
    names = [name for name in neighbours.entries(source.folder) if _belongs_to_model(name)]
    copies = {name: inside(source.folder, name, source.path) for name in names}
    files = SideFiles(copies=copies)
    config = neighbours.stated_config(source.checkpoint)
    home = source.framework or source.checkpoint.made_for
    if is_raw and config and home != output.target.framework:
        # With its config, the library's loader would take such a folder for a converted one.
        if translation.family_of(config_files.given(config)):
            del files.copies[config_files.USUAL_FILE]
        files.warnings.append(
            "With --raw the tensors keep the source's names and axes, which a library of another "
            "framework would misread. Only code that expects those can use this folder."
        )
    if config_files.USUAL_FILE in files.copies:
        files.add(_true_of_output(config, files, dtype, source.outdated_keys))
    if files.copies or files.documents:
        files.carried.append("the source's config and tokenizer files, untranslated")
    return files


def _belongs_to_model(name: str) -> bool:
    is_tokenizers = file_kinds.kind_of(name) == file_kinds.TOKENIZER and not name.endswith("/")
    return is_tokenizers or name in (*CONFIGS, GENERATION_CONFIG)


def _true_of_output(
    config: dict[str, object], files: SideFiles, dtype: str | None, outdated: tuple[str, ...]
) -> SideFiles:
    """A config is written anew only where it says something of the source's file."""
    dropped = (locate.WEIGHTS_KEY, *outdated)
    mended = {key: value for key, value in config.items() if key not in dropped}
    if dtype:
        mended |= {key: dtype for key in DTYPE_KEYS if key in config}
    if mended == config:
        return SideFiles()
    name = config_files.USUAL_FILE
    return SideFiles(documents={name: json_bytes(mended)}, translated=[files.copies[name]])
