"""Where a source may have computed something else than the model that it was read as."""

from collections.abc import Iterator

from ..tables.family import BACKBONE, BASE, Head
from ..tables.layout import Layout
from .canonical_model import CanonicalModel
from .key_account import in_words, with_values
from .plan import main_dtype


def source_warnings(model: CanonicalModel, target: Layout, head: Head) -> list[str]:
    """`head` is the one that was asked for, or else found."""
    warnings = [*model.config.notes, *_of_stated_class(model, head)]
    if model.layout.library != target.library:  # or else the output computes as the source did
        warnings += _of_library(model, head)
    return warnings


def _of_stated_class(model: CanonicalModel, head: Head) -> Iterator[str]:
    config = model.config
    if not config.class_names or config.is_overruled:
        return
    named = in_words(config.class_names)
    if config.head is None:
        yield (
            f"The config names the class {named}, which no table of {model.family.name} knows. "
            f"The tensors were read as a {head.name} model. If that class computes anything else "
            "from them, the output does not."
        )
    elif not _is_nested(head, model.family.heads[config.head]):
        yield (
            f"The config names the class {named}, a {config.head} model, but the tensors were "
            f"read as a {head.name} model. Check that this is what they were trained as."
        )


def _is_nested(head: Head, stated: Head) -> bool:
    """Whether one only adds results to the other's, as pre-training does to masked-lm."""
    if head is stated or head.parts == (BACKBONE,) or head.name == BASE:
        return True
    return set(head.outputs) < set(stated.outputs) or set() < set(stated.outputs) < set(
        head.outputs
    )


def _of_library(model: CanonicalModel, head: Head) -> Iterator[str]:
    """What the source's library would not express as a target, it may not have as a source."""
    layout, config = model.layout, model.config
    kept = head.name if head.name == BASE else layout.stand_in(model.head.name)
    scope = config.scope(kept, layout) | {
        "framework": layout.framework,
        "dtype": main_dtype(model.plan.outputs.values()),
    }
    for difference in layout.differences:
        was_avoided = difference.only_in_source and config.is_restored
        if difference.when.value(scope) and not difference.only_in_output and not was_avoided:
            yield (
                f"In the source's library: {difference.what(scope)} The output follows the "
                "config, so its results differ from those of the source, run uncorrected."
            )
    doubtful = [refusal.what(scope) for refusal in layout.refusals if refusal.when.value(scope)]
    for key, value in config.keys.of_backbone().items():
        if key not in layout.dialect.keys.fixed:
            doubtful.append(with_values({key: value}))
    for setting in doubtful:
        yield (
            f"The config has {setting}, which the source's library, {layout.library}, may have "
            "ignored. The output follows the config. If the source did not, remove the setting."
        )
