import torch
import transformers

from converters.tables.family_settings import with_settings

from ..common import config_in, imported
from . import first_of, keys_of_config, noise

transformers.logging.disable_progress_bar()


def _config(seed, class_path, change):
    return imported(class_path).config_class.from_dict(with_settings(config_in(seed), change))


def _result(model, inputs):
    with torch.no_grad():
        result = model.eval()(**{name: torch.tensor(values) for name, values in inputs.items()})
    return first_of(result).numpy()


def keys(seed, class_path, inputs):
    config = _config(seed, class_path, {})
    return keys_of_config(config, lambda: _result(imported(class_path)(config), inputs))


def fill(model):
    for index, (name, value) in enumerate(model.state_dict().items()):
        if value.is_floating_point():
            value.copy_(torch.from_numpy(noise(index, name, tuple(value.shape))))


def save(seed, class_path, change, into):
    model = imported(class_path)(_config(seed, class_path, change))
    fill(model)
    model.save_pretrained(into)


def run(folder, class_path, inputs, remedy, head):
    return _result(imported(class_path).from_pretrained(folder), inputs)


def train_t5(folder, ids):
    """The loss with `ids` as labels, and the tokens that it generates after its start token."""
    model = transformers.T5ForConditionalGeneration.from_pretrained(folder)
    ids = torch.tensor(ids)
    generated = model.generate(ids, max_new_tokens=3)
    return model(ids, labels=ids).loss.item(), generated[0, 1:].tolist()
