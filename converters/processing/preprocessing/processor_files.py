"""One library's record of how to prepare an input, to the canonical steps and back."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...errors import ConversionError
from ...tables.expressions import Scope
from ...tables.family_settings import Config
from ...tables.preprocessing_table import ProcessorClass, ProcessorTable
from ...tables.templates import rendered
from .audio_steps import AudioSteps
from .image_steps import ImageSteps
from .passage import open_scope

Steps = Any  # ImageSteps or AudioSteps, and never the two together
STEPS: dict[str, Steps] = {"image": ImageSteps, "audio": AudioSteps}


class WrittenSteps(NamedTuple):
    content: Config
    title: str
    differences: list[str]  # how the library will depart from the steps


@dataclass(frozen=True, kw_only=True)
class ProcessorDialect:
    """A library's table, for one model."""

    table: ProcessorTable
    kind: str
    shape: tuple[int, ...]  # of the model's input
    families: tuple[str, ...]  # the model's, and those that it extends
    constants: Scope

    def read(self, content: Config) -> Steps:
        processor = self._class_of(content)
        scope = dict(open_scope(processor.defaults, content, self.constants))
        for name, expression in processor.definitions:
            scope[name] = expression.value(open_scope(scope))
        for refusal in processor.refusals:
            if refusal.when.value(open_scope(scope)):
                raise ConversionError(f"{refusal.says}.")
        found = {name: item.value(open_scope(scope)) for name, item in processor.readings.items()}
        return STEPS[self.kind].of(found, self.shape)

    def gives(self, content: Config, steps: Steps) -> bool:
        """Whether the library does just these steps on reading that."""
        try:
            return not any(steps.differences(self.read(content)))
        except ConversionError:
            return False

    def write(self, steps: Steps) -> WrittenSteps:
        """For the class that comes closest, and of those the model's usual one."""
        scope = open_scope(steps.scope(self.shape), self.constants)
        attempts = []
        for processor in sorted(self.table.classes, key=self._remoteness):
            if processor.template is not None:
                content = rendered(processor.template, scope)
                attempts.append((processor, content, self.read(content)))
        processor, content, result = min(attempts, key=lambda item: steps.distance(item[2]))
        return WrittenSteps(content, processor.title, list(steps.differences(result)))

    def caveats(self, steps: Steps) -> list[str]:
        """What the library's model makes of an input that these steps have prepared."""
        scope = open_scope(steps.scope(self.shape), self.constants, {"shape": list(self.shape)})
        return [item.says for item in self.table.differences if item.when.value(scope)]

    def _remoteness(self, processor: ProcessorClass) -> int:
        """0 for the usual class of the model's own family, 1 for its parent's, and so on."""
        ranks = [rank for rank, family in enumerate(self.families) if family in processor.families]
        return min(ranks, default=len(self.families))

    def _class_of(self, content: Config) -> ProcessorClass:
        if self.table.class_name is None:
            return self.table.classes[0]
        named = self.table.class_name.value(open_scope(content))
        for processor in sorted(self.table.classes, key=self._remoteness):
            spellings = [processor.name + suffix for suffix in self.table.suffixes]
            is_usual = self._remoteness(processor) < len(self.families)
            if named in spellings or (named is None and is_usual):
                return processor
        raise ConversionError(
            f"no table knows its class, {named!r:.80}." if named else "it names no class."
        )
