import mindspore as ms

from converters.tables.family_settings import with_settings

from .. import in_ms
from ..common import config_in, imported
from . import first_of, keys_of_config, noise

in_ms._mindone()
ms.runtime.launch_blocking()  # or its threads spin while they wait, which takes most of the time


def _config(seed, class_path, change):
    content = with_settings(config_in(seed) | {"attn_implementation": "eager"}, change)
    return imported(class_path).config_class.from_dict(content)


def _result(model, inputs):
    model.set_train(False)
    return first_of(model(**{name: ms.Tensor(values) for name, values in inputs.items()})).asnumpy()


def keys(seed, class_path, inputs):
    config = _config(seed, class_path, {})
    return keys_of_config(config, lambda: _result(_built(class_path, config), inputs))


def fill(model):
    # Backwards, so that a tied tensor gets the values of its first name.
    for index, (name, value) in reversed(list(enumerate(in_ms._paths(model)))):
        if value.dtype == ms.float32:
            value.set_data(ms.Tensor(noise(index, name, value.shape)))


def _built(class_path, config):
    model = imported(class_path)(config)
    model.tie_weights()
    fill(model)
    model.tie_weights()  # under `torchscript`, a tie is a copy
    return model


def save(seed, class_path, change, into):
    _built(class_path, _config(seed, class_path, change)).save_pretrained(into)


def _loaded(folder, class_path):
    try:
        return imported(class_path).from_pretrained(folder, attn_implementation="eager")
    except RuntimeError as error:
        # It adds an axis to each nn.Conv1d, even in what save_pretrained wrote with that axis.
        if ", 1, 1, " not in str(error):
            raise
    model = _built(class_path, _config(folder, class_path, {}))
    stored = ms.load_checkpoint(f"{folder}/model.safetensors", format="safetensors")
    assert not model.load_state_dict(stored, strict=False).unexpected_keys
    return model


def run(folder, class_path, inputs, remedy, head):
    model = _loaded(folder, class_path)
    result = _result(model, inputs)
    return result + model.cls.predictions.bias.asnumpy() if "head_bias" in remedy else result
