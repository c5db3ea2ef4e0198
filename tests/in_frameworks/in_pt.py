import argparse
import pathlib

import torch
import transformers

from .common import config_in, imported, samples


def _run(model, inputs):
    with torch.no_grad():
        result = model.eval()(**{name: torch.tensor(values) for name, values in inputs.items()})
    outputs = [value.numpy() for value in result.values() if torch.is_tensor(value)]
    return outputs, samples((name, value.detach()) for name, value in model.named_parameters())


def run_folder(folder, class_path, inputs, strict=True):
    model, info = imported(class_path).from_pretrained(
        folder, dtype=torch.float32, output_loading_info=True
    )
    assert (
        not any(info.values()) if strict else all("pooler" in name for name in info["missing_keys"])
    ), info
    return _run(model, inputs)


def run_file(path, config_folder, class_path, inputs, remedy):
    model_class = imported(class_path)
    model = model_class(model_class.config_class.from_dict(config_in(config_folder)))
    if remedy:
        model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.clone())
    model.load_state_dict(torch.load(path, weights_only=True, mmap=True), strict=True)
    return _run(model, inputs)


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


def shares_storage(path, first, second):
    state = torch.load(path, weights_only=True)
    return state[first].data_ptr() == state[second].data_ptr()


def corners(path):
    tensors = torch.load(path, weights_only=True, mmap=True)
    return {name: (tuple(t.shape), t[0, 0].item(), t[-1, -1].item()) for name, t in tensors.items()}


def _network():
    torch.manual_seed(0)
    return torch.nn.Sequential(
        torch.nn.Linear(3, 5), torch.nn.BatchNorm1d(5), torch.nn.Linear(5, 2)
    )


def save_form(form, folder):
    """Save as people do. Returns the path to open, and the weights under their stored names."""
    model, path = _network(), f"{folder}/model.pt"
    weights = saved = dict(model.state_dict())
    if form.startswith("views"):
        base = torch.arange(48.0).reshape(6, 8)
        image = torch.arange(24.0).reshape(1, 2, 3, 4).to(memory_format=torch.channels_last)
        weights = saved = {
            "base": base,
            "t": base.T,
            "rows": base[2:5],
            "stepped": base[::2, 1::3],
            "one": base[3, 4],
        }
        weights |= {
            "expanded": base[0].expand(3, 8),
            "image": image,
            "empty": base[:0],
            "half": base.bfloat16().T,
        }
        weights |= {"parameter": torch.nn.Parameter(base[1]), "buffer": torch.nn.Buffer(base[4])}
        if form == "views":
            weights |= {
                "conj": torch.tensor([1 + 2j]).conj(),
                "fp8": base.to(torch.float8_e4m3fn)[1:],
            }
    elif form.startswith("module"):
        model.register_buffer("scratch", torch.ones(4), persistent=False)
        saved = model
    elif form in ("training", "lightning"):
        optimizer = torch.optim.Adam(model.parameters())
        model(torch.randn(4, 3)).sum().backward()
        optimizer.step()
        saved = {
            "state_dict": model.state_dict(),
            "epoch": 3,
            "loss": torch.tensor(0.5),
            "rng": torch.get_rng_state(),
        }
        saved |= {"args": argparse.Namespace(folder=pathlib.Path("x"), weights=torch.ones(3))}
        key, state = (
            ("optimizer", optimizer.state_dict())
            if form == "training"
            else ("optimizer_states", [optimizer.state_dict()])
        )
        saved |= {key: state, "callbacks": {"best": {"score": torch.ones(2)}}}
        weights = {f"state_dict.{name}": value for name, value in model.state_dict().items()}
    elif form == "sparse":
        weights, saved = {}, {"w": torch.eye(3).to_sparse()}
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
