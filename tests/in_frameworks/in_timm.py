import functools
import os

import torch

from converters.frameworks.loaders import for_torchvision  # noqa: F401

# isort: split
import timm
import torchvision
from timm.models._hub import save_config_for_hf

from .common import samples


def _run(model, inputs):
    with torch.no_grad():
        result = model.eval()(torch.tensor(inputs["pixel_values"]))
    return [result.numpy()], samples(
        (name, value.detach()) for name, value in model.named_parameters()
    )


def run_folder(folder, inputs, remedy=()):
    options = {}
    if "epsilon" in remedy:
        options["norm_layer"] = functools.partial(torch.nn.LayerNorm, eps=remedy["epsilon"])
    model = timm.create_model(f"local-dir:{folder}", pretrained=True, **options)
    if "last_epsilon" in remedy:
        model.head.norm.eps = remedy["last_epsilon"]
    if not model.num_classes and isinstance(model, timm.models.VGG | timm.models.MobileNetV3):
        model.forward = model.forward_features  # other libraries' backbones end there
    return _run(model, inputs)


def forms(folder):
    """The dtype and shape of each tensor of the model that a folder's config describes."""
    state = timm.create_model(f"local-dir:{folder}", pretrained=True).state_dict()
    return {name: (value.numpy().dtype.name, tuple(value.shape)) for name, value in state.items()}


def run_torchvision(path, inputs, classes):
    model = torchvision.models.resnet18(num_classes=classes)
    model.load_state_dict(torch.load(path, weights_only=True), strict=True)
    return _run(model, inputs)


def count_parameters(name):
    """Of timm's model of this name, with no classifier."""
    with torch.device("meta"):
        model = timm.create_model(name, num_classes=0)
    return sum(parameter.numel() for parameter in model.parameters())


def run_built(folder, inputs, head):
    from converters import LOAD_WEIGHTS_MAPS, MODEL_CLASSES

    model = MODEL_CLASSES["pt"]["resnet"](folder, head)
    assert isinstance(model, timm.models.ResNet)
    LOAD_WEIGHTS_MAPS["pt"]["resnet"]["hf"](model, folder, folder)
    return _run(model, inputs)


def save_folder(name, folder, **options):
    torch.manual_seed(0)
    model = timm.create_model(name, **options)
    os.mkdir(folder)
    save_config_for_hf(model, f"{folder}/config.json")
    torch.save(model.state_dict(), f"{folder}/pytorch_model.bin")


def save_bare(library, name, path, inputs, **options):
    """A published architecture's state_dict, in which every layer matters. Returns its logits."""
    torch.manual_seed(0)
    make = timm.create_model if library == "timm" else torchvision.models.get_model
    model = make(name, num_classes=7, **options)
    with torch.no_grad():
        for parameter in model.parameters():
            if parameter.squeeze().ndim == 1:  # biases and scales, which start as constants
                parameter.add_(torch.rand_like(parameter) / 4)
        for layer in model.modules():
            if isinstance(layer, torch.nn.BatchNorm2d):
                layer.momentum = None  # so that one batch sets the statistics
        model.train()(torch.randn(4, *inputs["pixel_values"].shape[1:]))
    torch.save(model.state_dict(), path)
    return _run(model, inputs)[0][0]
