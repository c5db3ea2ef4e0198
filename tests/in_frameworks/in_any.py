"""The package's own Python interface, called beside a framework."""

import numpy as np

import converters
from converters import frameworks
from converters.api.configs import model_config
from converters.live.building import recipe
from converters.tables import catalog


def build_load_and_run(framework, family, config_path, source, source_framework, inputs):
    config = converters.load_config(config_path)
    model = converters.MODEL_CLASSES[framework][family](config)
    converters.LOAD_WEIGHTS_MAPS[framework][family][source_framework](model, config, source)
    adapter = frameworks.adapter_for(framework)
    described = model_config(config, family)
    table = catalog.default_layout(family, framework)
    results = adapter.run(model, inputs, recipe(table, described, described.head))
    return type(model).__module__.partition(".")[0], [adapter.numbers(value) for value in results]


def failed_load(framework, config_path, source):
    """The refusal's message, and whether the model is as it was."""
    model = converters.MODEL_CLASSES[framework]["bert"](config_path)
    adapter = frameworks.adapter_for(framework)

    def snapshot():
        return {name: adapter.read(held).copy() for name, held in adapter.parameters(model).items()}

    before = snapshot()
    try:
        converters.LOAD_WEIGHTS_MAPS[framework]["bert"]["hf"](model, config_path, source)
    except converters.ConversionError as error:
        after = snapshot()
        return str(error), all(np.array_equal(after[name], before[name]) for name in after)
    return None, False


def fill_llama(config, source):
    """What the report leaves out, or the refusal."""
    model = converters.MODEL_CLASSES["pt"]["llama"](config)
    try:
        return list(converters.load_into(model, source).left_out)
    except converters.ConversionError as error:
        return str(error).partition(": ")[2]
