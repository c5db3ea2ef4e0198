"""Generated networks, each with a port that names its layers anew and defines them in any order."""

import random
import string
import tempfile
from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

import converters


def _normed(name, inputs, outputs, size):
    convolution = partial(nn.Conv2d, inputs, outputs, size, padding="same", bias=False)
    return {f"conv{name}": convolution, f"bn{name}": partial(nn.BatchNorm2d, outputs)}


def _through(layers, name, x):
    return layers[f"bn{name}"](layers[f"conv{name}"](x))


def _in_any_order(is_reversed, *branches):
    results = {branch: branch() for branch in (branches[::-1] if is_reversed else branches)}
    return [results[branch] for branch in branches]


def residual(inputs, outputs):
    def run(layers, x, is_reversed):
        def main():
            inner = F.relu(_through(layers, 2, F.relu(_through(layers, 1, x))))
            return _through(layers, 3, inner)

        return F.relu(sum(_in_any_order(is_reversed, main, lambda: _through(layers, "_skip", x))))

    layers = _normed(1, inputs, outputs, 1) | _normed(2, outputs, outputs, 3)
    return layers | _normed(3, outputs, outputs, 1) | _normed("_skip", inputs, outputs, 1), run


def towers(inputs, outputs):
    def run(layers, x, is_reversed):
        def tower(side):
            return _through(layers, f"_{side}2", F.relu(_through(layers, f"_{side}1", x)))

        sides = [partial(tower, side) for side in ("left", "right")]
        return layers["join"](torch.cat(_in_any_order(is_reversed, *sides), 1))

    layers = {}
    for side in ("left", "right"):
        layers |= _normed(f"_{side}1", inputs, 3, 1) | _normed(f"_{side}2", 3, 3, 3)
    return layers | {"join": partial(nn.Conv2d, 6, outputs, 1)}, run


def attention(inputs, outputs):
    def run(layers, x, is_reversed):
        states = layers["norm"](x.flatten(2).transpose(1, 2))
        projections = [partial(layers[name], states) for name in ("query", "key", "value")]
        query, key, value = _in_any_order(is_reversed, *projections)
        mixed = layers["out"](torch.softmax(query @ key.transpose(1, 2), -1) @ value)
        inner = F.relu(layers["fc1"](mixed + states))
        return layers["fc2"](inner).transpose(1, 2).unflatten(2, x.shape[2:])

    layers = {"norm": partial(nn.LayerNorm, inputs)}
    layers |= dict.fromkeys(("query", "key", "value", "out"), partial(nn.Linear, inputs, inputs))
    return layers | {
        "fc1": partial(nn.Linear, inputs, 7),
        "fc2": partial(nn.Linear, 7, outputs),
    }, run


class Network(nn.Module):
    """`names` has each layer's path, in the order of definition."""

    def __init__(self, blocks, names, *, is_reversed=False):
        super().__init__()
        self.steps = [({}, run) for _, run in blocks]
        self.is_reversed = is_reversed
        for (number, role), path in names.items():
            *outer, last = path.split(".")
            parent = self
            for name in outer:
                if not hasattr(parent, name):
                    parent.add_module(name, nn.Module())
                parent = getattr(parent, name)
            self.steps[number][0][role] = blocks[number][0][role]()
            parent.add_module(last, self.steps[number][0][role])
        self.eval()

    def forward(self, x):
        for layers, run in self.steps:
            x = run(layers, x, self.is_reversed)
        return x


def _word(chance):
    return "".join(chance.choices(string.ascii_lowercase, k=7))


def _ports_names(blocks, sorts, chance):
    """The blocks of one sort are instances of one class, unless the port has no blocks."""
    style = chance.choice(["listed", "named", "flat", "counted"])
    classes = {}
    for sort, (layers, _) in zip(sorts, blocks):
        roles = chance.sample(list(layers), len(layers))
        classes.setdefault(sort, {role: _word(chance) for role in roles})
    numbers = list(range(len(blocks)))
    if style == "named":
        chance.shuffle(numbers)
    names = {}
    for number in numbers:
        block = f"body.{number}" if style == "listed" else _word(chance)
        names |= {
            (number, role): f"{block}.{name}" for role, name in classes[sorts[number]].items()
        }
    if style in ("listed", "named"):
        return names
    keys = chance.sample(list(names), len(names))
    return {key: _word(chance) if style == "flat" else f"unit{at}" for at, key in enumerate(keys)}


def generated(seed):
    chance = random.Random(seed)
    torch.manual_seed(seed)
    sorts = chance.choices([residual, towers, attention], k=chance.randint(2, 4))
    widths = [4, *chance.choices([4, 4, 5, 8], k=len(sorts))]
    blocks = [sort(*widths[at : at + 2]) for at, sort in enumerate(sorts)]
    names = {
        (number, role): f"blocks.{number}.{role}"
        for number, (layers, _) in enumerate(blocks)
        for role in layers
    }
    source = Network(blocks, names)
    for name, values in source.state_dict().items():
        if values.ndim == 1:
            values.copy_(torch.rand_like(values) + (0.5 if name.endswith(("t", "var")) else -0.5))
        elif values.ndim:
            values.mul_(2)
    port = Network(blocks, _ports_names(blocks, sorts, chance), is_reversed=chance.random() < 0.5)
    return source, port


def _outcome(source, port, inputs, *arguments):
    try:
        table = converters.automap(*arguments)
    except converters.ConversionError:
        return "refused"
    if table.questions:
        return "asks"
    converters.load_into(port, source, table)
    with torch.no_grad():
        expected, actual = (model(torch.tensor(inputs)).numpy() for model in (source, port))
    return "right" if np.abs(expected - actual).max() < 1e-4 * np.abs(expected).max() else "wrong"


def _is_disguised(source, port):
    """Whether a block's layers of one shape changed places only among themselves.

    Its file then has them just where a port that kept their order has them.
    """
    for (ours, _), (theirs, _) in zip(source.steps, port.steps):
        roles = [[role for role in side if side[role].weight.ndim > 1] for side in (ours, theirs)]
        shapes = [[ours[role].weight.shape for role in side] for side in roles]
        for shape in shapes[0]:
            places = [[at for at, found in enumerate(side) if found == shape] for side in shapes]
            if places[0] == places[1] and any(roles[0][at] != roles[1][at] for at in places[0]):
                return True
    return False


def outcomes(seed):
    """From two files, and from the two models with inputs."""
    inputs = np.random.default_rng(seed).standard_normal((2, 4, 4, 4), np.float32)
    source, port = generated(seed)
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/source.pt", f"{folder}/port.pt"]
        for model, file in zip((source, port), files):
            torch.save(model.state_dict(), file)
        from_files = _outcome(source, port, inputs, *files)
    source, port = generated(seed)
    with_inputs = _outcome(source, port, inputs, source, port, inputs)
    return from_files, with_inputs, _is_disguised(source, port)
