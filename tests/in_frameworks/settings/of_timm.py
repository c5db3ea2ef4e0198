"""A constructor's settings are `model_args.NAME` here, as in timm's config."""

from pathlib import Path

from safetensors.torch import save_file

from ..common import config_in, imported
from ..in_timm import run_folder, timm, torch
from . import as_json, noise, parameters_of

LEAD = "model_args."


def _built(seed, change):
    config = config_in(seed)
    arguments = {"num_classes": config["num_classes"], **config.get("model_args", {})}
    arguments |= {key.removeprefix(LEAD): value for key, value in change.items()}
    return timm.create_model(config["architecture"], **arguments)


def keys(seed, class_path, inputs):
    config = config_in(seed)
    # A subclass may only pass its arguments on.
    found = next(
        filter(None, (parameters_of(item.__init__) for item in imported(class_path).__mro__))
    )
    found |= config.get("model_args", {})
    return {LEAD + name: as_json(value) for name, value in found.items()}


def save(seed, class_path, change, into):
    model = _built(seed, change)
    for index, (name, value) in enumerate(model.state_dict().items()):
        if value.is_floating_point():
            value.copy_(torch.from_numpy(noise(index, name, tuple(value.shape))))
    # What save_for_hf does, which needs huggingface_hub.
    Path(into).mkdir()
    save_file(model.state_dict(), f"{into}/model.safetensors")
    timm.models._hub.save_config_for_hf(model, Path(into) / "config.json")


def run(folder, class_path, inputs, remedy, head):
    last = {name: value for name, value in remedy.items() if name == "last_epsilon"}
    return run_folder(folder, inputs, last)[0][0]
