"""A backbone's settings are `config.NAME` here, and a task's `task.config.NAME`."""

import json
from pathlib import Path

import keras

from converters.tables.family_settings import with_settings

from .. import in_tf
from ..common import config_in, imported
from . import as_json, noise, parameters_of


def _class_of(serialized):
    return imported(f"{serialized['module']}.{serialized['class_name']}")


def _task_in(seed):
    path = Path(seed) / "task.json"
    return json.loads(path.read_text()) if path.exists() else None


def _arguments(serialized, change, lead):
    own = {key.removeprefix(lead): value for key, value in change.items() if key.startswith(lead)}
    return with_settings(serialized["config"], own)


def _built(seed, change):
    keras.backend.clear_session(free_memory=False)  # so that equal models get equal names
    config, task = config_in(seed), _task_in(seed)
    backbone = _class_of(config).from_config(_arguments(config, change, "config."))
    if task is None:
        return backbone
    return _class_of(task)(**_arguments(task, change, "task.config.") | {"backbone": backbone})


def _keys_of(model, lead):
    found = parameters_of(type(model).__init__) | model.get_config()
    keys = {lead + name: as_json(value) for name, value in found.items()}
    for name in ("vision_encoder", "text_encoder"):  # models of their own within a backbone
        if keys.get(lead + name):
            del keys[lead + name]
            keys |= _keys_of(getattr(model, name), f"{lead}{name}.config.")
    return keys


def keys(seed, class_path, inputs):
    model = _built(seed, {})
    if _task_in(seed) is None:
        return _keys_of(model, "config.")
    return _keys_of(model.backbone, "config.") | _keys_of(model, "task.config.")


def save(seed, class_path, change, into):
    model = _built(seed, change)
    for index, weight in enumerate(model.weights):
        if weight.name == "position_ids":
            weight.assign(keras.ops.arange(weight.shape[-1])[None])
        else:
            weight.assign(noise(index, weight.path, tuple(weight.shape)))
    model.save_to_preset(into)


def run(folder, class_path, inputs, remedy, head):
    return in_tf.run_folder(folder, class_path, inputs, remedy, head)[0][0]
