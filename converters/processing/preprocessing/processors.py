"""Carrying the preprocessing of images or audio.

Every output also gets transformers' file. It holds what the target's own may not, and it counts on
the way back for as long as the target's own still says what was written from it.
"""

from pathlib import Path
from typing import NamedTuple

from ...errors import ConversionError
from ...planning.config_files import USUAL_FILE
from ...tables import preprocessing_table
from ...tables.family_settings import Config, stated
from ...tables.layout import Layout
from ...tables.preprocessing_table import CANONICAL_LIBRARY, ProcessorTable, SettingsPlace
from ...tables.probes import ModelInput
from ...tables.templates import rendered
from ...text import json_bytes, read_json
from ..side_files import SideFiles
from . import image_usage
from .passage import Passage, open_scope, unchanged
from .processor_files import STEPS, ProcessorDialect, Steps

CLASSIFIER = "image-classification"
# The library whose record stays in the canonical config, from one conversion to the next.
RECORDED_IN_CONFIG = "timm"


class FoundRecord(NamedTuple):
    dialect: ProcessorDialect
    place: SettingsPlace
    content: Config
    path: Path | None  # None where it lies in the config or in the checkpoint

    @property
    def where(self) -> str:
        return f"{self.place.key} in {self.place.file}" if self.place.key else self.place.file

    def steps(self) -> Steps:
        try:
            return self.dialect.read(self.content)
        except ConversionError as error:
            raise ConversionError(f"{self.where}: {error}") from None


def carry(passage: Passage) -> SideFiles:
    model = passage.model
    files = SideFiles()
    for fed in model.config.family.inputs(model.config.scope(model.head)):
        if fed.kind in STEPS:
            files.add(ProcessorCarrier(passage, fed).carry())
    return files


class ProcessorCarrier:
    def __init__(self, passage: Passage, fed: ModelInput) -> None:
        self.passage = passage
        self.fed = fed
        self.layout = passage.model.layout
        self.source_layout = passage.source.layout if passage.source else self.layout
        self.files = SideFiles()

    def carry(self) -> SideFiles:
        record = self._record()
        if record is None:
            return self.files
        try:
            steps = record.steps()
        except ConversionError as error:
            self._pass_on(record, error)
            return self.files

        canonical = self._dialect(CANONICAL_LIBRARY, self.layout)
        assert canonical is not None
        target = self._dialect(self.passage.target_library, self.layout) or canonical
        if not self._is_transformers_file(target.table):
            self._write(canonical, steps, record)
        differences = self._write(target, steps, record)
        self.files.carried.append(f"{self.fed.kind} preprocessing")
        self.files.facts[self.fed.kind] = steps.as_json()
        if self.fed.kind == "image":
            self._add_usage(steps, is_exact=not differences)
        if differences:
            self.files.warnings.append(differences)
        self.files.warnings += target.caveats(steps)
        return self.files

    def _dialect(self, library: str, layout: Layout) -> ProcessorDialect | None:
        table = preprocessing_table.for_library(library).processors.get(self.fed.kind)
        if table is None:
            return None
        family = self.passage.model.config.family
        return ProcessorDialect(
            table=table,
            kind=self.fed.kind,
            shape=self.fed.shape,
            families=(family.name, *(folder.name for folder in family.ancestors)),
            constants=layout.constants,
        )

    def _record(self) -> FoundRecord | None:
        """The one that says best what the source does."""
        own = self._find(self.passage.source_library)
        kept = self._find(CANONICAL_LIBRARY, is_aside=True)
        if own is None:
            return kept or self._find(RECORDED_IN_CONFIG)
        return kept if kept and _is_origin(kept, own) else own

    def _find(self, library: str, *, is_aside: bool = False) -> FoundRecord | None:
        dialect = self._dialect(library, self.source_layout)
        if dialect is None:
            return None
        records = []
        for place in dialect.table.places:
            whole, path = self._file_of(place, is_aside=is_aside)
            content = stated(whole or {}, place.key) if place.key else whole
            if isinstance(content, dict) and place.when.value(open_scope(content)):
                records.append(FoundRecord(dialect, place, content, path))
        self.files.translated += [record.path for record in records if record.path]
        return records[0] if records else None

    def _file_of(
        self, place: SettingsPlace, *, is_aside: bool
    ) -> tuple[Config | None, Path | None]:
        if place.archive:
            return self.passage.read_within(place.archive, place.file), None
        if place.file == USUAL_FILE:
            return self.passage.config, None
        path = self.passage.find_aside(place.file) if is_aside else self.passage.find(place.file)
        return (read_json(path) if path else None), path

    def _write(self, dialect: ProcessorDialect, steps: Steps, record: FoundRecord) -> str:
        """Returns a warning if the library will not do just these steps."""
        table = dialect.table
        if _is_of(record, table) and dialect.gives(record.content, steps):
            self._put_unchanged(record, table)
            return ""
        in_config = stated(self.passage.config, table.written.key) if table.written.key else None
        written = dialect.write(steps)
        # A record that came along in the config says more than ours would.
        if isinstance(in_config, dict) and dialect.gives(in_config, dialect.read(written.content)):
            self._put(written.content | in_config, table)
        else:
            self._put(written.content, table)
        if not written.differences:
            return ""
        return (
            f"The output's {table.written.file} does not prepare {self.fed.kind} input as the "
            f"source's {record.where} does. It is read by {written.title}: "
            f"{'; '.join(written.differences)}."
        )

    def _put_unchanged(self, record: FoundRecord, table: ProcessorTable) -> None:
        self._put(record.content, table)
        if record.path and not record.place.key:
            self.files.add(unchanged(self._name(table), record.path))

    def _is_transformers_file(self, table: ProcessorTable) -> bool:
        canonical = preprocessing_table.for_library(CANONICAL_LIBRARY).processors[self.fed.kind]
        return table.written.file == canonical.written.file

    def _name(self, table: ProcessorTable) -> str:
        name = table.written.file
        return self.layout.folder.aside(name) if self._is_transformers_file(table) else name

    def _put(self, content: Config, table: ProcessorTable) -> None:
        if table.written.key:
            prefix = table.written.key
            self.files.config |= {f"{prefix}.{key}": value for key, value in content.items()}
            return
        self.files.add(SideFiles(documents={self._name(table): json_bytes(content)}))
        further = {"written": content, "has_classifier": self.layout.has(CLASSIFIER)}
        scope = open_scope(self.layout.constants, further)
        if table.wrapper and table.wrapper.when.value(scope):
            wrapper = rendered(table.wrapper.content, scope)
            self.files.documents[table.wrapper.file] = json_bytes(wrapper)
            self.files.facts[f"{self.fed.kind}_preprocessor"] = wrapper

    def _add_usage(self, steps: Steps, *, is_exact: bool) -> None:
        table = self.passage.target_table.processors.get("image")
        if table and table.usage and is_exact:
            self.files.facts["image_usage"] = list(table.usage)
        else:
            channels_last = bool(table and table.channels_last)
            self.files.facts["image_usage"] = image_usage.lines(steps, channels_last=channels_last)

    def _pass_on(self, record: FoundRecord, error: ConversionError) -> None:
        """What cannot be translated is whole only for the library that wrote it."""
        table = self.passage.target_table.processors.get(self.fed.kind)
        source_table = record.dialect.table
        if table is source_table or self._is_transformers_file(source_table):
            self._put_unchanged(record, source_table)
        if table is source_table:
            self.files.carried.append(f"{self.fed.kind} preprocessing, as it was")
            if table.usage:
                self.files.facts["image_usage"] = list(table.usage)
            return
        self.files.warnings.append(
            f"The source's {self.fed.kind} preprocessing is not translated: {error} Prepare the "
            f"input for {self.passage.target_library} as the source's library does."
        )


def _is_of(record: FoundRecord, table: ProcessorTable) -> bool:
    """Whether the record can go where this table writes."""
    written = table.written
    if written.key and record.place.key != written.key:  # it would bring the whole config along
        return False
    return record.dialect.table.written.file == written.file


def _is_origin(kept: FoundRecord, own: FoundRecord) -> bool:
    """Whether the library's own record is what the kept one translates to."""
    if kept.path and kept.path == own.path:
        try:
            own.steps()
        except ConversionError:  # of a class that only transformers has
            return True
        return False
    try:
        return own.dialect.gives(own.dialect.write(kept.steps()).content, own.steps())
    except ConversionError:
        return False
