"""The preprocessor that gives a preset's task its text."""

from ...planning.from_canonical import LibraryModel
from ...tables.templates import rendered
from ...tables.tokenizer_libraries import library_of
from ...text import json_bytes, parse_json, read_json
from ..side_files import SideFiles
from . import preset
from .canonical import CanonicalTokenizer, Json
from .preset_output import PresetTokenizer, serialised
from .translated import TranslatedTokenizer


def add_preprocessor(
    result: TranslatedTokenizer,
    wanted: CanonicalTokenizer,
    model: LibraryModel,
    longest: int | None,
    prepared: SideFiles,
) -> Json | None:
    """Gives the serialised layer, or None if the output has none."""
    layout = model.layout
    library = library_of(layout.library)
    fitting = (
        item
        for item in library.preprocessors
        if layout.constants["model"] in item.models and model.head in item.heads
    )
    stated = next(fitting, None)
    if result.in_preset is None or stated is None:
        return None
    tokenizer = result.in_preset
    has = {*tokenizer.chosen.stated.packs, *tokenizer.chosen.stated.tokens}
    if lacking := [role for role in stated.needs if role not in has]:
        result.files.warnings.append(
            f"No class of {library.name} has this tokenizer's {lacking[0]} token, so the output "
            "has no preprocessor. Load a task with preprocessor=None, and give it ids."
        )
        return None
    if stated.generates:
        _correct_generation(result, tokenizer, wanted)
    scope = {
        **layout.constants,
        "longest": longest,
        "has_start": bool(tokenizer.chosen.computes.around.start_ids),
        "lowers": {"type": "Lowercase"} in wanted.normalizers,
        "image_converter": _image_converter(prepared),
    }
    config = {"tokenizer": tokenizer.layer, **rendered(stated.config, scope)}
    layer = serialised(stated.class_path.render(scope), config)
    result.files.documents[preset.PREPROCESSOR_FILE] = json_bytes(layer)
    return layer


def _correct_generation(
    result: TranslatedTokenizer, tokenizer: PresetTokenizer, wanted: CanonicalTokenizer
) -> None:
    """generate() goes by three ids, which a class fixes and no file can set."""
    start = next(iter(wanted.around.start_ids), None)
    if start != tokenizer.packed("start"):  # a limit names this
        result.corrections.append(f"tokenizer.start_token_id = {start}")
    end = wanted.role_id("eos")
    faults = {}
    if end not in (None, tokenizer.packed("end")):
        faults[f"tokenizer.end_token_id = {end}"] = f"does not stop at {wanted.roles['eos']!r}"
    stop = tokenizer.packed("end") if end is None else end
    if stop == tokenizer.pad_id:
        at_once = "takes the padding for the end, and stops at once"
        when = "" if stop == tokenizer.packed("end") else "if told to, "
        faults[f"tokenizer.pad_token_id = {int(stop == 0)}"] = when + at_once
    if faults:
        result.corrections += faults
        lines = " and ".join(f"model.preprocessor.{line}" for line in faults)
        result.files.warnings.append(
            f"With {tokenizer.chosen.computes.owner}, generate() {', and '.join(faults.values())}. "
            f"Before its first call, set {lines}."
        )


def _image_converter(prepared: SideFiles) -> Json | None:
    name = preset.IMAGE_CONVERTER_FILE
    if name in prepared.copies:
        return read_json(prepared.copies[name])
    return parse_json(name, prepared.documents[name]) if name in prepared.documents else None
