import functools
import pickle

import oneflow as flow
from flowvision import models

from .common import config_in, corners_of, described, samples


def _resnet(config, remedy):
    blocks = {"basic": models.resnet.BasicBlock, "bottleneck": models.resnet.Bottleneck}
    block = blocks[config["layer_type"]]
    model = models.resnet.ResNet(block, config["depths"], config.get("num_labels", 1000))
    if "headless" in remedy:
        model.fc = flow.nn.Identity()
    return model


def _vit(config, remedy):
    norm_layer = None
    if "epsilon" in remedy:
        norm_layer = functools.partial(flow.nn.LayerNorm, eps=remedy["epsilon"])
    return models.VisionTransformer(
        img_size=config["image_size"],
        patch_size=config["patch_size"],
        in_chans=config.get("num_channels", 3),
        qkv_bias=config.get("qkv_bias", True),
        num_classes=len(config.get("id2label", ())),
        embed_dim=config["hidden_size"],
        depth=config["num_hidden_layers"],
        num_heads=config["num_attention_heads"],
        mlp_ratio=config["intermediate_size"] / config["hidden_size"],
        norm_layer=norm_layer,
    )


def run_file(path, config_folder, class_path, inputs, remedy):
    config = config_in(config_folder)
    build = {"resnet": _resnet, "vit": _vit}[config["model_type"]]
    model = build(config, remedy)
    model.load_state_dict(flow.load(path), strict=True)
    with flow.no_grad():
        result = model.eval()(flow.tensor(inputs["pixel_values"]))
    return [result.numpy()], samples(
        (name, value.numpy()) for name, value in model.named_parameters()
    )


def load(path):
    return {name: described(tensor.numpy()) for name, tensor in flow.load(path).items()}


def corners(path):
    return corners_of(flow.load(path))


def save_form(form, folder):
    model = flow.nn.Sequential(flow.nn.Linear(3, 5), flow.nn.BatchNorm1d(5))
    weights = saved = dict(model.state_dict())
    if form == "training":
        optimizer = flow.optim.Adam(model.parameters())
        model(flow.randn(4, 3)).sum().backward()
        optimizer.step()
        saved = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
        weights = {f"model.{name}": value for name, value in model.state_dict().items()}
    flow.save(saved, f"{folder}/model")
    return f"{folder}/model", {name: described(value.numpy()) for name, value in weights.items()}


def save_as_single_file(path):
    """As releases after 0.9 do: the tensors' own pickles, in the directory format's wrapper."""
    weights = flow.nn.Linear(3, 5).state_dict()
    with open(path, "wb") as file:
        pickle.dump({"protocol_version": 1, "__oneflow__": None, "data": weights}, file)
    return {name: described(value.numpy()) for name, value in weights.items()}
