"""The classes that take no config, built from the arguments that their table gives."""

from importlib import import_module

from converters import frameworks
from converters.frameworks.recipe import Recipe

from .common import samples


def built(fields):
    recipe = Recipe(**fields)
    import_module("in_frameworks.in_" + {"pt": "timm"}.get(recipe.framework, recipe.framework))
    adapter = frameworks.adapter_for(recipe.framework)
    return recipe, adapter, adapter.build(recipe)


def run_file(fields, path, shapes, inputs):
    """`shapes` are those of the file's tensors, which must be exactly the model's."""
    recipe, adapter, model = built(fields)
    own = {name: tuple(value.shape) for name, value in adapter.parameters(model).items()}
    assert own == shapes, sorted(own.items() ^ shapes.items())[:10]
    adapter.load(model, [path], {name: name for name in own}, None)
    outputs = [adapter.numbers(value) for value in adapter.run(model, inputs, recipe)]
    floats = {name: value for name, value in adapter.parameters(model).items() if own[name]}
    return outputs, samples((name, adapter.numbers(value)) for name, value in floats.items())


def forms(fields):
    """The dtype and shape of each of a PyTorch model's tensors."""
    state = built(fields)[2].state_dict()
    return {name: (value.numpy().dtype.name, tuple(value.shape)) for name, value in state.items()}
