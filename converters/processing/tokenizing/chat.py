"""Chat templates, by name. The canonical ones are as transformers renders them."""

import re
from collections.abc import Mapping

from ...tables.tokenizer_libraries import TokenizerLibrary
from ..side_files import SideFiles
from .canonical import Json, UntranslatableError
from .shelf import CHAT_FILE, CHAT_FOLDER, CONFIG_FILE, Shelf

DEFAULT = "default"
CONFIG_KEY = "chat_template"


def read(shelf: Shelf, library: TokenizerLibrary) -> dict[str, str]:
    in_files = {
        name.removeprefix(f"{CHAT_FOLDER}/").removesuffix(".jinja"): shelf.text(name)
        for name in shelf.names
        if name.startswith(f"{CHAT_FOLDER}/")
    }
    if CHAT_FILE in shelf:
        in_files[DEFAULT] = shelf.text(CHAT_FILE)
    stated = shelf.json(CONFIG_FILE).get(CONFIG_KEY)
    if isinstance(stated, list):
        return in_files or {str(item["name"]): str(item["template"]) for item in stated}
    if not isinstance(stated, str):
        return in_files
    if not library.chat.is_in_config:
        return in_files or {DEFAULT: stated}
    if DEFAULT in in_files and _in_dialect(in_files[DEFAULT], library) == stated:
        return in_files
    if library.chat.keeps_last_newline and stated.endswith("\n"):
        stated += "\n"
    return in_files | {DEFAULT: stated}


def is_in_own_form(shelf: Shelf, library: TokenizerLibrary) -> bool:
    """Whether the source has a template that is not one Jinja text."""
    return library.chat.own_file in shelf or isinstance(
        shelf.json(CONFIG_FILE).get(CONFIG_KEY), dict
    )


def files(templates: Mapping[str, str]) -> dict[str, bytes]:
    documents = {}
    for name, template in templates.items():
        if not re.fullmatch(r"\w[\w.-]{0,100}", name):
            raise UntranslatableError(f"a chat template's name, {name!r}, cannot be a file's")
        file = CHAT_FILE if name == DEFAULT else f"{CHAT_FOLDER}/{name}.jinja"
        documents[file] = template.encode()
    return documents


def write(
    templates: Mapping[str, str], library: TokenizerLibrary, config: Json, output: SideFiles
) -> None:
    output.documents |= files(templates)
    if not library.chat.is_in_config or not templates:
        return
    if others := [name for name in templates if name != DEFAULT]:
        output.warnings.append(
            f"{library.name} takes one chat template, the default. To use {', '.join(others)}, "
            f"pass the text of its file in {CHAT_FOLDER}/ to tokenizer.init_chat_template()."
        )
    if DEFAULT not in templates:
        return
    template = _in_dialect(templates[DEFAULT], library)
    if tags := [tag for tag in library.chat.unknown_tags if re.search(_tag(tag), template)]:
        output.warnings.append(
            f"{library.name} cannot compile the chat template, which has the tag {tags[0]}, so "
            f"apply_chat_template will raise. Render {CHAT_FILE} with Jinja's loopcontrols."
        )
        return
    if words := [word for word in library.chat.unknown_words if word in template]:
        output.warnings.append(
            f"The chat template uses {' and '.join(words)}, which {library.name} lacks or "
            "renders otherwise. That shows where the template writes a date or a tool."
        )
    config[CONFIG_KEY] = template


def _tag(name: str) -> str:
    return rf"(\{{%[-+]?\s*){name}(\s*[-+]?%\}})"


def _in_dialect(template: str, library: TokenizerLibrary) -> str:
    for tag, replacement in library.chat.replaced_tags.items():
        template = re.sub(_tag(tag), rf"\g<1>{replacement}\g<2>", template)
    return template.removesuffix("\n") if library.chat.keeps_last_newline else template
