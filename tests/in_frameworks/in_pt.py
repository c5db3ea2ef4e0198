import argparse
import pathlib

import numpy as np
import safetensors.torch
import torch
import transformers

from .common import config_in, corners_of, imported, samples


def run(model, inputs):
    with torch.no_grad():
        result = model.eval()(**{name: torch.tensor(values) for name, values in inputs.items()})
    outputs = [value.numpy() for value in result.values() if torch.is_tensor(value)]
    return outputs, samples((name, value.detach()) for name, value in model.named_parameters())


def _from_pretrained(folder, class_path, strict):
    """Unless `strict`, the folder may lack a pooler and hold more than the class takes."""
    model, info = imported(class_path).from_pretrained(
        folder, dtype=torch.float32, output_loading_info=True
    )
    if strict:
        assert not any(info.values()), info
    else:
        assert all("pooler" in name for name in info["missing_keys"]), info
    return model


def _from_config(config, class_path):
    model_class = imported(class_path)
    return model_class(model_class.config_class.from_dict(dict(config)))


def _untie(model):
    head = model.get_output_embeddings()
    head.weight = torch.nn.Parameter(head.weight.clone())


def _as_the_config_says(config, class_path):
    """transformers 5 ties T5's head even where the config says not to."""
    model = _from_config(config, class_path)
    if config.get("tie_word_embeddings") is False and model.get_output_embeddings() is not None:
        _untie(model)
    return model


def run_folder(folder, class_path, inputs, strict=True):
    return run(_from_pretrained(folder, class_path, strict), inputs)


def run_file(path, config_folder, class_path, inputs, remedy):
    model = _from_config(config_in(config_folder), class_path)
    if "untie" in remedy:
        _untie(model)
    model.load_state_dict(torch.load(path, weights_only=True, mmap=True), strict=True)
    return run(model, inputs)


def run_tensors(tensors, config_folder, class_path, inputs):
    """Run what another framework read."""
    state = {
        name: torch.tensor(np.frombuffer(data, dtype).reshape(shape))
        for name, (dtype, shape, data) in tensors.items()
    }
    model = _as_the_config_says(config_in(config_folder), class_path)
    own = model.state_dict(keep_vars=True)
    filled = {id(own[name]): value for name, value in state.items()}
    # A tied parameter needs only one of its names.
    model.load_state_dict({name: filled[id(own[name])] for name in own} | state, strict=True)
    return run(model, inputs)


def count_parameters(config):
    """Of the class that the config names, or else of the bare model."""
    if "architectures" in config:
        class_name = config["architectures"][0]
    else:
        config_class = transformers.CONFIG_MAPPING[config["model_type"]]
        class_name = transformers.MODEL_MAPPING[config_class].__name__
    with torch.device("meta"):
        return _as_the_config_says(config, f"transformers.{class_name}").num_parameters()


def resave_strictly(folder, class_path, into):
    _from_pretrained(folder, class_path, strict=True).save_pretrained(into)


def resave(folder, class_path, into, shard_size):
    imported(class_path).from_pretrained(folder).save_pretrained(into, max_shard_size=shard_size)


def tokenize(folder, text):
    return transformers.AutoTokenizer.from_pretrained(folder)(text)["input_ids"]


def _described(tensor):
    dense = torch.empty(tensor.numel(), dtype=tensor.dtype)
    dense.view(tensor.shape).copy_(tensor.detach())
    data = dense.view(torch.uint8).numpy().tobytes() if tensor.numel() else b""
    return str(tensor.dtype).removeprefix("torch."), tuple(tensor.shape), data


def load(path):
    return {
        name: _described(tensor) for name, tensor in torch.load(path, weights_only=True).items()
    }


def load_safetensors(path):
    return {name: _described(tensor) for name, tensor in safetensors.torch.load_file(path).items()}


def shares_storage(path, first, second):
    state = torch.load(path, weights_only=True)
    return state[first].data_ptr() == state[second].data_ptr()


def corners(path):
    return corners_of(torch.load(path, weights_only=True, mmap=True))


def _network():
    torch.manual_seed(0)
    return torch.nn.Sequential(
        torch.nn.Linear(3, 5), torch.nn.BatchNorm1d(5), torch.nn.Linear(5, 2)
    )


def _views(form):
    base = torch.arange(48.0).reshape(6, 8)
    views = {
        "base": base,
        "t": base.T,
        "rows": base[2:5],
        "stepped": base[::2, 1::3],
        "one": base[3, 4],
        "expanded": base[0].expand(3, 8),
        "image": torch.arange(24.0).reshape(1, 2, 3, 4).to(memory_format=torch.channels_last),
        "empty": base[:0],
        "half": base.bfloat16().T,
        "parameter": torch.nn.Parameter(base[1]),
        "buffer": torch.nn.Buffer(base[4]),
    }
    if form == "views":
        views["conj"] = torch.tensor([1 + 2j]).conj()
        views["fp8"] = base.to(torch.float8_e4m3fn)[1:]
    return views


def _training_checkpoint(form, model):
    optimizer = torch.optim.Adam(model.parameters())
    model(torch.randn(4, 3)).sum().backward()
    optimizer.step()
    saved = {
        "state_dict": model.state_dict(),
        "epoch": 3,
        "loss": torch.tensor(0.5),
        "rng": torch.get_rng_state(),
        "args": argparse.Namespace(folder=pathlib.Path("x"), weights=torch.ones(3)),
    }
    if form == "lightning":
        saved["optimizer_states"] = [optimizer.state_dict()]
    else:
        saved["optimizer"] = optimizer.state_dict()
    saved["callbacks"] = {"best": {"score": torch.ones(2)}}
    return saved


def save_form(form, folder):
    """Save as people do. Returns the path to open, and the weights under their stored names."""
    model = _network()
    path = f"{folder}/model.pt"
    weights = saved = dict(model.state_dict())
    if form.startswith("views"):
        weights = saved = _views(form)
    elif form.startswith("module"):
        model.register_buffer("scratch", torch.ones(4), persistent=False)
        saved = model
    elif form in ("training", "lightning"):
        saved = _training_checkpoint(form, model)
        weights = {f"state_dict.{name}": value for name, value in model.state_dict().items()}
    elif form == "sparse":
        weights = {}
        saved = {"w": torch.eye(3).to_sparse()}
    elif form == "script":
        torch.jit.script(model).save(path)
        return path, {}
    torch.serialization.set_crc32_options(form != "zero-crc")
    torch.save(
        saved,
        path,
        _use_new_zipfile_serialization="legacy" not in form,
        pickle_protocol=4 if form == "protocol-4" else 2,
    )
    torch.serialization.set_crc32_options(True)
    return path, {name: _described(value) for name, value in weights.items()}
