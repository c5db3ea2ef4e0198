"""The package's own Python interface, called beside a framework."""

import numpy as np

import converters
from converters import frameworks
from converters.api import registry
from converters.live.building import recipe
from converters.tables import catalog


def build_load_and_run(framework, family, config_path, source, source_framework, inputs):
    config = converters.load_config(config_path)
    model = converters.MODEL_CLASSES[framework][family](config)
    converters.LOAD_WEIGHTS_MAPS[framework][family][source_framework](model, config, source)
    adapter, described = frameworks.adapter_for(framework), registry.describe(config, family)
    results = adapter.run(
        model, inputs, recipe(catalog.default_layout(family, framework), described, described.head)
    )
    return type(model).__module__.partition(".")[0], [adapter.numbers(value) for value in results]


def failed_load(framework, config_path, source):
    """The refusal's message, and whether the model is as it was."""
    model, adapter = (
        converters.MODEL_CLASSES[framework]["bert"](config_path),
        frameworks.adapter_for(framework),
    )
    before = {name: adapter.read(value).copy() for name, value in adapter.parameters(model).items()}
    try:
        converters.LOAD_WEIGHTS_MAPS[framework]["bert"]["hf"](model, config_path, source)
    except converters.ConversionError as error:
        return str(error), all(
            np.array_equal(adapter.read(v), before[k]) for k, v in adapter.parameters(model).items()
        )
    return None, False
