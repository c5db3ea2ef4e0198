"""Answers to automap's questions, from a key that automap has no part in.

The key is made from a run of each model: of the layers whose weights and results are of the same
sizes, the first to run in one model is the first to run in the other. A wrong key cannot pass a
pair, as the port is run afterwards.
"""

import re
from collections import Counter

from converters.live.models import open_any
from converters.pairing.draft import Draft, direct_table
from converters.pairing.layers import LayeredModel
from converters.pipeline.preparing import prepared
from converters.planning import direct
from converters.verification import recording


def places(path):
    """For each tensor of a recording: its layer's sizes, and how many such layers ran before."""
    run = recording.read(open_any(path, None))
    tensors_of = {}
    for name, tensor in run.model.tensors.items():
        layer = name.rpartition("/vars/" if "/vars/" in name else ".")[0]
        tensors_of.setdefault(layer, {})[name] = tensor.numpy().size
    found = {}
    seen = Counter()
    for layer, values in run.activations:
        if tensors := tensors_of.pop(layer, None):
            sizes = len(tensors) > 3, max(tensors.values()), values.size
            found |= dict.fromkeys(tensors, (sizes, seen[sizes]))
            seen[sizes] += 1
    return found


def answer_all(table, source_file, runs):
    """Returns the names of the questions. `runs` are the two models' recordings."""
    asked = [name for name, question in table.questions.items() if question["answer"] is None]
    if not asked:
        return asked
    source = LayeredModel(prepared(open_any(source_file, None)))
    ours, theirs = map(places, runs)

    def agreement(name, option):
        moves = _moves_under(table, f"{name} == {option!r}", source)
        return sum(ours.get(old, old) == theirs.get(new) for old, new in moves)

    for name in asked:
        options = table.questions[name]["options"]
        if name.startswith("flatten"):  # these networks pool before their classifiers
            table.answer(name, "same-order")
        else:
            table.answer(name, max(options, key=lambda option: agreement(name, option)))
    return asked


def _moves_under(table, condition, source):
    rules = [
        {key: value for key, value in rule.items() if key != "when"}
        for rule in table.rules
        if rule.get("when") == condition
    ]
    if not rules:
        return []
    part = direct_table(Draft(table.header, rules))
    # Among all the others, a lone `bn1` would be looked for under every block.
    starts = "|".join(_pattern(rule["from"]) for rule in rules if "from" in rule)
    weights = {name: item for name, item in source.weights.items() if re.match(starts, name)}
    plan = direct.plan(source.source.path, part, weights, reverse=False, shares_storage=True)
    return [(old, new) for new, output in plan.outputs.items() for old in output.sources]


def _pattern(names):
    if not isinstance(names, str):
        return "|".join(map(_pattern, names))
    return r"\w*".join(map(re.escape, re.split(r"\{.*?\}", names)))
