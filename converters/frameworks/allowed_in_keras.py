"""The objects that a Keras config may name. Keras would call most of its public functions."""

from inspect import isfunction
from typing import Any

import keras

from . import allowed_code

# Keras's own classes that only describe a layer, by the module under which it saves them.
DESCRIPTIONS = {
    "keras": keras.DTypePolicy,
    "keras.constraints": keras.constraints.Constraint,
    "keras.dtype_policies": keras.DTypePolicy,
    "keras.initializers": keras.initializers.Initializer,
    "keras.regularizers": keras.regularizers.Regularizer,
}
TUPLE = "__tuple__"


def deserialized(config: dict[str, Any]) -> Any:
    require_library_objects(config)
    return keras.saving.deserialize_keras_object(config, safe_mode=True)


def class_path(entry: dict[str, Any]) -> str:
    return f"{entry.get('module')}.{entry.get('class_name')}"


def require_library_objects(config: object) -> None:
    for entry in allowed_code.dictionaries_in(config):
        if entry.get("class_name") == "function":
            _require_library_function(entry.get("config"))
        elif entry.get("class_name", TUPLE) != TUPLE:
            _require_library_class(entry)


def _require_library_function(name: object) -> None:
    # Keras looks in its registry first, so it never reads the entry's `module`.
    function = keras.saving.get_registered_object(name) if isinstance(name, str) else None
    if not isfunction(function) or not allowed_code.is_defined_in_library("tf", function):
        raise allowed_code.ForbiddenCode(name, "it is no function that keras-hub has registered")


def _require_library_class(entry: dict[str, Any]) -> None:
    path = class_path(entry)
    named_class = _description_class(entry) or allowed_code.library_class("tf", path)
    # Here too the registry comes first, so it must not lead to something else.
    registered_name = entry.get("registered_name") or entry["class_name"]
    registered = keras.saving.get_registered_object(registered_name)
    if registered is not None and registered is not named_class:
        raise allowed_code.ForbiddenCode(registered_name, f"it does not stand for {path}")


def _description_class(entry: dict[str, Any]) -> type | None:
    module = str(entry.get("module"))
    if module not in DESCRIPTIONS:
        return None
    holder = getattr(keras, module.partition(".")[2], keras)
    found = getattr(holder, str(entry["class_name"]), None)
    return found if isinstance(found, type) and issubclass(found, DESCRIPTIONS[module]) else None
