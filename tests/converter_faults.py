"""Faults that the converter itself could make. Both it and `verify` then use the faulty tables.

`make campaign` tries them all, and test_verify.py a sample.
"""

import json
import os
import shutil
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

import models
import yaml

from converters import ConversionError, convert
from converters.pipeline.preparing import source_under
from converters.planning import translation
from converters.tables import catalog
from converters.verification.checkpoints import Conversion, Options, verify_checkpoints
from converters.verification.sides import own_class

UNREAD = "setting dropped on reading"
UNWRITTEN = "setting dropped on writing"
WRONG_CLASS = "wrong class"
WRONG_HEAD = "wrong head"
NO_FAULT = "none, as a control"
AGREE = "they agree"
OUTCOMES = ("they differ", "cannot be loaded", "never written", AGREE)
# Off every default, and with the same tensors. A family takes those that it has.
OFF_DEFAULT = {
    "layer_norm_eps": 1e-2,
    "layer_norm_epsilon": 1e-2,
    "rms_norm_eps": 1e-2,
    "hidden_act": "tanh",
    "activation_function": "relu",
    "activation": "relu",
    "sliding_window": 5,
}
# For the libraries in which the tables name only one class of the family.
OTHER_CLASSES = {
    "mindcv": "mindcv.models.res2net.Res2Net",
    "paddle-vision": "paddle.vision.models.MobileNetV2",
    "torchvision": "torchvision.models.mobilenetv2.MobileNetV2",
    "paddleclas": "paddleclas.ppcls.arch.backbone.model_zoo.distilled_vision_transformer"
    ".DistilledVisionTransformer",
}
# timm's configs name a function, and no class.
OTHER_ARCHITECTURES = {
    "convnext": "convnext_tiny_hnf",
    "densenet": "densenetblur121d",
    "efficientnet": "efficientnet_b1",
    "mobilenet_v2": "mobilenetv2_100",
    "mobilenet_v3": "mobilenetv3_large_100",
    "vgg": "vgg13",
    "resnet": "resnet50",
    "vit": "vit_base_patch16_clip_224",
    "deit": "deit_base_patch16_224",
    "swin": "swinv2_tiny_window8_256",
}


class Fault(NamedTuple):
    case: str
    layout: str
    kind: str
    subject: str  # the setting, the class or the head


def layouts_that_run(family):
    found = []
    for name, table in catalog.layouts(family).items():
        if table.can_build() or own_class(table, "base"):
            found.append(name)
    return found


def chosen_case(family):
    """One with a head, and a classifier of sequences where there is one."""
    cases = [case for case in models.CASES if models.family_of(case) == family]
    with_head = [case for case in cases if models.CASES[case].head != "base"] or cases
    return next((case for case in with_head if "sequence" in case), with_head[0])


def faults():
    found = []
    for family in models.FAMILIES:
        case = chosen_case(family)
        for layout in layouts_that_run(family):
            if (case, layout) not in models.REFUSED:
                found += [Fault(case, layout, *each) for each in _possible(case, layout)]
    return found


def _possible(case, layout):
    family = catalog.family(models.family_of(case))
    table = catalog.layout(family.name, layout)
    yield NO_FAULT, ""
    for setting, value in OFF_DEFAULT.items():
        is_switched_off = family.settings.defaults.get(f"use_{setting}") is False
        is_off_default = family.settings.defaults.get(setting, value) != value
        if is_off_default and not is_switched_off:
            yield UNREAD, setting
            if _keys_for(case, layout, setting):
                yield UNWRITTEN, setting
    head = table.stand_in(models.CASES[case].head)
    if own_class(table, head):
        yield WRONG_CLASS, _other_class(table, head)
    config = models.described(models.CASES[case].config)
    for other in family.heads.values():
        is_within = set(other.parts) <= set(family.heads[models.CASES[case].head].parts)
        scope = translation.file_scope(table, config, other.name, "float32")
        is_refused = any(refusal.when.value(scope) for refusal in table.refusals)
        if is_within and table.has(other.name) and other.name != head and not is_refused:
            yield WRONG_HEAD, other.name


def _keys_for(case, layout, setting):
    """What the layout's config would have to hold for the setting, each key at its default."""
    table = catalog.layout(models.family_of(case), layout)
    head = table.stand_in(models.CASES[case].head)
    default = table.family.settings.defaults[setting]
    configs = [
        models.described(models.CASES[case].config | {setting: value})
        for value in (default, OFF_DEFAULT[setting])
    ]
    scope = translation.file_scope(table, configs[1], head, "float32")
    # verify makes a correction that the report tells of, and runs our own model by our reading.
    is_made_up_for = any(
        item.correction or setting in item.warning(scope) for item in table.differences_under(scope)
    )
    is_refused = any(refusal.when.value(scope) for refusal in table.refusals)
    if is_made_up_for or is_refused or table.arguments or not own_class(table, head):
        return {}
    return _differing(*(translation.write(table, config, head) for config in configs))


def _differing(usual, changed):
    return {
        key: _differing(value, changed[key]) if isinstance(value, dict) else value
        for key, value in usual.items()
        if value != changed.get(key)
    }


def _other_class(table, head):
    """Of another head, or else of another family."""
    if table.name == "timm":
        return OTHER_ARCHITECTURES[table.family.name]
    namesakes = [catalog.layouts(family).get(table.name) for family in models.FAMILIES]
    for candidate in filter(None, [table, *namesakes]):
        for other in reversed(candidate.heads):
            if candidate.class_of(other) not in ("", table.class_of(head)):
                return candidate.class_of(other)
    return OTHER_CLASSES[table.name]


def _faulty_layouts(fault):
    """What a family that hides the shipped one changes in its layouts."""
    family = catalog.family(models.family_of(fault.case))
    table = catalog.layout(family.name, fault.layout)
    if fault.kind == UNREAD:
        default = json.dumps(family.settings.defaults[fault.subject])
        return {
            "hf": {
                "config": {
                    "when": "transformers_version == 'source'",
                    "read": {fault.subject: default},
                }
            }
        }
    if fault.kind == UNWRITTEN:
        return {fault.layout: {"config": {"write": _keys_for(*fault[:2], fault.subject)}}}
    if fault.kind == WRONG_CLASS and fault.layout == "timm":
        return {"timm": {"config": {"write": {"architecture": fault.subject}}}}
    if fault.kind == WRONG_CLASS:
        head = table.stand_in(models.CASES[fault.case].head)
        entry = {"class": fault.subject, "prefix": table.heads[head].prefix}
        layouts = {fault.layout: {"heads": {head: entry}}}
        if fault.layout in ("hf", "mindone", "transformers4", "transformers5"):
            name = fault.subject.rpartition(".")[2].removeprefix("TF")
            layouts[fault.layout]["config"] = {"write": {"architectures": [name]}}
        return layouts
    return {}


@contextmanager
def _tables_with(fault, folder):
    family = models.family_of(fault.case)
    (folder / family).mkdir(parents=True)
    table = {"version": 1, "family": family, "extends": family, "layouts": _faulty_layouts(fault)}
    (folder / family / "family.yaml").write_text(yaml.safe_dump(table))
    with patch.dict(os.environ, WEIGHTPORT_PATH=str(folder)):
        yield


def outcome(fault, tiny_source, workers, scratch):
    """One of OUTCOMES, for what `convert --verify` would do."""
    source = shutil.copytree(tiny_source, scratch / "source")
    if fault.kind in (UNREAD, UNWRITTEN):
        changed = {fault.subject: OFF_DEFAULT[fault.subject]}
        models.edit_config(source, transformers_version="source", **changed)
    head = fault.subject if fault.kind == WRONG_HEAD else None
    stage = "never written"
    with _tables_with(fault, scratch / "tables"):
        try:
            report = convert(source, scratch / "output", layout=fault.layout, head=head)
            stage = "cannot be loaded"
            result = _verified(report, workers)
        except ConversionError:
            # Only a class that does not fit can keep a model from being written or run.
            if fault.kind != WRONG_CLASS:
                raise
            return stage
    return AGREE if result.ok else "they differ"


def _verified(report, workers):
    conversion = Conversion(
        from_layout=report.from_layout, layout=report.layout, head=report.head, is_whole=True
    )
    sides = [source_under(path, None, None) for path in (report.source, report.output)]
    return verify_checkpoints(*sides, Options(conversion=conversion), workers)


def is_right(fault, outcome):
    return (outcome == AGREE) == (fault.kind == NO_FAULT)
