import paddle

from converters.tables.family_settings import with_settings

from .. import in_pd
from ..common import config_in, imported
from . import first_of, keys_of_config, noise


def _config(seed, class_path, change):
    return imported(class_path).config_class.from_dict(with_settings(config_in(seed), change))


def _result(model, inputs):
    in_pd._apply({"operators": True, "masks": True}, model)  # or else some give no result
    model.eval()
    with paddle.no_grad():
        result = model(**{name: paddle.to_tensor(values) for name, values in inputs.items()})
    return first_of(result).numpy()


def keys(seed, class_path, inputs):
    config = _config(seed, class_path, {})
    return keys_of_config(config, lambda: _result(imported(class_path)(config), inputs))


def fill(model):
    for index, (name, value) in enumerate(model.named_parameters()):
        value.set_value(noise(index, name, tuple(value.shape)))


def save(seed, class_path, change, into):
    model = imported(class_path)(_config(seed, class_path, change))
    fill(model)
    model.save_pretrained(into)


def run(folder, class_path, inputs, remedy, head):
    model = imported(class_path).from_pretrained(folder)
    in_pd._apply(remedy, model)
    return _result(model, inputs)


def train_t5(folder, ids):
    """The loss with `ids` as labels, and the tokens that it generates after its start token."""
    model = imported("paddlenlp.transformers.T5ForConditionalGeneration").from_pretrained(folder)
    model.eval()
    ids = paddle.to_tensor(ids)
    generated, _ = model.generate(ids, max_new_tokens=3, decode_strategy="greedy_search")
    return model(ids, labels=ids)[0].item(), generated[0].tolist()
