import tensorflow as tf

from ..common import config_in, imported
from . import first_of, keys_of_config, noise


def _config(seed, class_path, change):
    return imported(class_path).config_class.from_dict(config_in(seed) | change)


def _built(class_path, config):
    model = imported(class_path)(config)
    model.build_in_name_scope()
    return model


def _result(model, inputs):
    return first_of(model(**{name: tf.constant(values) for name, values in inputs.items()})).numpy()


def keys(seed, class_path, inputs):
    config = _config(seed, class_path, {})
    return keys_of_config(config, lambda: _result(_built(class_path, config), inputs))


def save(seed, class_path, change, into):
    model = _built(class_path, _config(seed, class_path, change))
    for index, weight in enumerate(model.weights):
        weight.assign(noise(index, weight.name, tuple(weight.shape)))
    model.save_pretrained(into)


def run(folder, class_path, inputs, remedy, head):
    return _result(imported(class_path).from_pretrained(folder), inputs)
