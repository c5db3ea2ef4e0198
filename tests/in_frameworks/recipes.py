"""Build models from recipes such as a user's own tables could give."""

import sys

from converters import frameworks
from converters.frameworks.recipe import Recipe

from .common import mindspore_on_cpu


def outcome(framework, class_path, **fields):
    """The path of the model's class, or else the error with its type."""
    if framework == "ms":
        mindspore_on_cpu()
    recipe = {
        "framework": framework,
        "family": "own",
        "head": "base",
        "class_path": class_path,
        "config": {},
        "arguments": None,
        "settings": {},
        "corrections": [],
        "weights": [],
        "forward": "",
        "images": [],
        "inputs": {},
    }
    try:
        model = frameworks.build(Recipe(**recipe | fields))
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return f"{type(model).__module__}.{type(model).__name__}"


def is_imported(module):
    return module in sys.modules


def compact_head_of(framework, config_path, head):
    import converters

    model = converters.MODEL_CLASSES[framework]["bert"](config_path, head)
    return frameworks.compact_head(model)
