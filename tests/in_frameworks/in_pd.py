import functools
import os
import subprocess
import sys

import numpy as np
import paddle

from .common import config_in, corners_of, described, imported, samples

paddle.set_device("cpu")


def load_strictly(model, path):
    stored = paddle.load(path)
    own = model.state_dict()
    needed = {name for name in own if not name.endswith("position_ids")}
    assert stored.keys() == needed, stored.keys() ^ needed
    assert all(stored[name].shape == own[name].shape for name in stored)
    model.set_state_dict(stored)


def route_as_in_paddle_3_0(model):
    imported("converters.frameworks.pd.ADAPTER").corrections["operators"](model, None)


def _apply(remedy, model):
    if "operators" in remedy:
        route_as_in_paddle_3_0(model)
    for layer in model.sublayers():
        if "epsilon" in remedy and isinstance(layer, paddle.nn.LayerNorm):
            layer._epsilon = remedy["epsilon"]
        if "masks" in remedy and hasattr(layer, "get_attention_mask"):
            layer.get_attention_mask = lambda mask: mask.unsqueeze([1, 2])
        has_gelu = getattr(layer, "activation", None) is paddle.nn.functional.gelu
        if has_gelu and remedy.get("tanh_gelu"):
            layer.activation = functools.partial(paddle.nn.functional.gelu, approximate=True)
        if hasattr(layer, "gate_proj") and remedy.get("tanh_gelu"):
            layer.forward = functools.partial(_gated_by_tanh_gelu, layer)


def _gated_by_tanh_gelu(layer, states):
    gate = paddle.nn.functional.gelu(layer.gate_proj(states), approximate=True)
    return layer.down_proj(gate * layer.up_proj(states))


def run(model, inputs, remedy):
    _apply(remedy, model)
    model.eval()
    feed = {name: paddle.to_tensor(values) for name, values in inputs.items()}
    spans = []
    if "spans" in remedy:
        model.qa_outputs.register_forward_post_hook(
            lambda _layer, _inputs, logits: spans.extend(logits.unbind(-1))
        )
    with paddle.no_grad():
        result = model(*feed.values()) if list(feed) == ["pixel_values"] else model(**feed)
    if isinstance(result, dict):
        result = list(result.values())
    results = spans or ([result] if paddle.is_tensor(result) else result)
    outputs = [value.numpy() for value in results if paddle.is_tensor(value)]
    return outputs, samples((name, value.numpy()) for name, value in model.named_parameters())


def run_folder(folder, class_path, inputs, remedy):
    return run(imported(class_path).from_pretrained(folder), inputs, remedy or {})


def run_file(path, config_folder, class_path, inputs, remedy):
    config = config_in(config_folder)
    model_class = imported(class_path)
    if config["model_type"] == "resnet":
        model = paddle.vision.models.resnet18(num_classes=config.get("num_labels", 0))
    else:
        model = model_class(model_class.config_class(**config))
    load_strictly(model, path)
    return run(model, inputs, remedy)


def resave(folder, class_path, into):
    imported(class_path).from_pretrained(folder).save_pretrained(into)


def tokenize(folder, text):
    tokenizer = imported("paddlenlp.transformers.AutoTokenizer").from_pretrained(folder)
    return tokenizer(text)["input_ids"]


def _described(tensor):
    return described(tensor.numpy(), "bfloat16" if tensor.dtype == paddle.bfloat16 else None)


def load(path):
    return {name: _described(tensor) for name, tensor in paddle.load(path).items()}


def corners(path):
    return corners_of(paddle.load(path, return_numpy=True))


def save_form(form, folder):
    paddle.seed(0)
    model = paddle.nn.Sequential(paddle.nn.Linear(3, 200), paddle.nn.Linear(200, 150))
    path = f"{folder}/model.pdparams"
    weights = saved = dict(model.state_dict())
    optimizer = paddle.optimizer.Adam(parameters=model.parameters())
    model(paddle.ones([2, 3])).sum().backward()
    optimizer.step()
    if form == "nested":
        saved = {"model": model.state_dict(), "opt": optimizer.state_dict(), "epoch": 3}
        weights = {f"model.{name}": value for name, value in weights.items()}
    elif form == "optimizer":
        weights = {}
        saved = optimizer.state_dict()
    elif form == "fortran":
        weights = saved = {"w": paddle.to_tensor(np.arange(6, dtype="float32").reshape(2, 3)).T}
    elif form == "bfloat16":
        weights = saved = {name: value.astype("bfloat16") for name, value in weights.items()}
    elif form == "inference":
        paddle.jit.save(model, f"{folder}/model", [paddle.static.InputSpec([None, 3])])
        return f"{folder}/model.pdiparams", {
            value.name: _described(value) for value in weights.values()
        }
    paddle.save(saved, path, protocol=int(form[-1]) if form.startswith("protocol") else 4)
    return path, {name: _described(value) for name, value in weights.items()}


def save_as_paddle_2(folder):
    """The program as protobuf, which Paddle 3 still writes if told so before it starts."""
    script = (
        "import paddle, sys; paddle.seed(0);"
        "model = paddle.nn.Sequential(*(paddle.nn.Linear(3, 3) for _ in range(12)));"
        "paddle.jit.save(model, sys.argv[1], [paddle.static.InputSpec([None, 3])]);"
        "paddle.save(model.state_dict(), sys.argv[1] + '.expected')"
    )
    subprocess.run(
        [sys.executable, "-c", script, f"{folder}/model"],
        env=os.environ | {"FLAGS_enable_pir_api": "0"},
        check=True,
    )
    return f"{folder}/model.pdiparams", load(f"{folder}/model.expected")
