"""The lines of Python that load and run an output: for its report, and as a file in its folder."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.job import Job
from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..planning.from_canonical import LibraryModel
from ..processing import usage_scope
from ..processing.script import Code, Script, literal
from ..processing.side_files import SideFiles
from ..tables import catalog
from ..tables.usage_table import has_table, usage_table
from .routes import Output

FILE = "usage.py"
# The first line of each file of code that we put in a folder, by which it is known again.
MARK = "# Written by weightport, which replaces it while this line stands.\n"
PACKAGE = Path(__file__).parent.parent
CLASS_ALONE, REGISTRY, WEIGHTS_ALONE = "class-alone", "registry", "weights-alone"


class Usage(NamedTuple):
    lines: str
    documents: dict[str, bytes]


def of_output(output: Output, job: Job, files: SideFiles, *, is_encrypted: bool) -> Usage:
    name = _table_name(output, is_encrypted=is_encrypted)
    try:
        return _by_table(name, output, job, files, is_encrypted=is_encrypted)
    except ConversionError:  # a user's family may lack a setting that the library's lines go by
        return _by_table(WEIGHTS_ALONE, output, job, files, is_encrypted=is_encrypted)


def _by_table(
    name: str, output: Output, job: Job, files: SideFiles, *, is_encrypted: bool
) -> Usage:
    scope = _of_files(output, job) | {"is_encrypted": is_encrypted}
    if output.arranged and name != WEIGHTS_ALONE:
        layout = output.arranged.layout
        is_transformers_4 = name != REGISTRY and layout.format == "keras2"
        channels_last = FRAMEWORKS[layout.framework].channels_last and not is_transformers_4
        scope |= usage_scope.of_model(output.arranged, files, channels_last=channels_last)
    table = usage_table(name)
    script = Script(table, scope)
    place = literal(os.path.abspath(output.target.path))
    if not output.target.is_folder:
        return Usage(script.text(f"path = {place}"), {})
    code = {file: (PACKAGE / module).read_text("utf-8") for file, module in table.files.items()}
    # The folder may move to another machine, and its own file moves with it.
    code[FILE] = script.text("folder = os.path.dirname(os.path.abspath(__file__))", ["import os"])
    documents = {file: (MARK + text).encode() for file, text in code.items()}
    return Usage(script.text(f"folder = {place}"), documents)


def add_to_folder(usage: Usage, job: Job) -> list[str]:
    """Returns warnings. Code of the user's own is never replaced, whatever its name."""
    folder = job.destination.real_folder
    ours = written_earlier(folder) if usage.documents else []
    warnings = []
    for name, content in usage.documents.items():
        if os.path.lexists(folder / name) and folder / name not in ours:
            warnings.append(f"The folder's own {name} stays, so ours is not written.")
        else:
            job.documents[name] = content
    return warnings


def written_earlier(folder: Path) -> list[Path]:
    """The files of code that a conversion put in a folder. The next one writes its own."""
    found = []
    for path in folder.glob("*.py"):
        if path.is_file() and os.access(path, os.R_OK):
            with open(path, "rb") as file:
                if file.read(len(MARK)).rstrip() == MARK.encode().rstrip():
                    found.append(path)
    return found


def _table_name(output: Output, *, is_encrypted: bool) -> str:
    model = output.arranged
    if model is None or is_encrypted or not _is_whole_model_of_a_known_layout(output, model):
        return WEIGHTS_ALONE
    layout = model.layout
    library = layout.library.replace(" ", "")
    if output.target.is_folder and layout.class_of(model.head):
        if has_table(library):
            return library
        if layout.arguments is not None:
            return CLASS_ALONE
    usual = catalog.default_layout(layout.family.name, layout.framework)
    return REGISTRY if usual.has(model.head) and usual.can_build(model.head) else WEIGHTS_ALONE


def _is_whole_model_of_a_known_layout(output: Output, model: LibraryModel) -> bool:
    is_known = model.layout in catalog.layouts(model.layout.family.name).values()
    has_own_head = output.found_head and not output.found_head.name and not output.target.is_folder
    return is_known and not model.plan.missing and not has_own_head


def _of_files(output: Output, job: Job) -> dict[str, Any]:
    weights = job.weights[0].name
    is_folder = output.target.is_folder
    in_folder = "folder" if weights == "." else f"folder + {literal(f'/{weights}')}"
    return {
        "format": output.format,
        "is_plain": bool(output.arranged and output.arranged.layout.is_plain),
        "is_sharded": bool(job.indexes),
        # Beside an optimizer, a torch file has its weights under "model".
        "is_nested": not is_folder and job.weights[0].tensors.keys() != output.plan.outputs.keys(),
        "place": Code("folder" if is_folder else "path"),
        "weights": weights,
        "weights_path": Code(in_folder if is_folder else "path"),
    }
