"""The ways in which a side's model can be made, from that of its own users down to our own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..frameworks.known import OPERATORS, SCALE
from ..frameworks.recipe import Recipe
from ..live.building import recipe, running_recipe
from ..planning.model_config import ModelConfig
from ..tables.layout import Layout

# Corrections without which a model that was built from a config could not take the weights.
STRUCTURAL = ("headless", "untie")


@dataclass(frozen=True, kw_only=True)
class Setup:
    layout: Layout
    recipe: Recipe  # with the corrections that are made
    withheld: Sequence[str]  # the layout's other corrections
    # What the library's own loader is given. With None, the model is built and then filled.
    path: Path | None = None
    # Without it, the model is that of MODEL_CLASSES, which may be our own.
    needs_library: bool = True

    def with_correction(self, name: str) -> "Setup":
        corrected = replace(self.recipe, corrections=[*self.recipe.corrections, name])
        return replace(self, recipe=corrected)


def built(
    layout: Layout, config: ModelConfig, head: str, *, corrected: bool, needs_library: bool
) -> Setup:
    whole = recipe(layout, config, head, builder="library" if needs_library else None)
    # These are part of building the model, so its source had them too.
    of_building = [item.correction for item in layout.differences if item.only_in_output]
    made, withheld = _divided(whole.corrections, corrected=corrected, always=of_building)
    return Setup(
        layout=layout,
        recipe=replace(whole, corrections=made),
        withheld=withheld,
        needs_library=needs_library,
    )


def loaded(
    layout: Layout, config: ModelConfig, head: str, *, corrected: bool, path: Path, class_path: str
) -> Setup:
    whole = running_recipe(layout, config, head)
    wanted = [name for name in whole.corrections if name not in STRUCTURAL]
    made, withheld = _divided(wanted, corrected=corrected)
    return Setup(
        layout=layout,
        recipe=replace(whole, class_path=class_path, corrections=made),
        withheld=withheld,
        path=path,
    )


def _divided(
    corrections: Sequence[str], *, corrected: bool, always: Sequence[str] = ()
) -> tuple[list[str], list[str]]:
    """Into those that are made and those that are withheld."""
    names = list(dict.fromkeys(corrections))
    always = (*always, *STRUCTURAL, SCALE, OPERATORS)
    made = [name for name in names if corrected or name in always]
    return made, [name for name in names if name not in made]
