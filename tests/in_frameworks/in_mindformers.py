import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np

os.environ["LOCAL_DEFAULT_PATH"] = tempfile.mkdtemp()  # or it logs to ./output

import mindformers
import mindspore
from mindformers.core.context.build_context import MFContextOperator
from mindformers.models.build_model import build_model
from safetensors.numpy import load_file

from .common import all_described, imported, samples

# The library's own plain code, in place of kernels that a CPU lacks.
ON_CPU = {"fused_rms_norm": False, "use_rope_slice": True, "is_dynamic": True, "seq_length": 32}
# The keys of its TransformerConfig, by the names of the settings that they should equal.
SETTINGS = {
    "theta": "rotary_base",
    "epsilon": "layernorm_epsilon",
    "key_heads": "num_query_groups",
    "head_size": "kv_channels",
    "num_experts_per_tok": "moe_router_topk",
    "norm_topk_prob": "norm_topk_prob",
}
mindformers.build_context(
    {"context": {"device_target": "CPU"}, "parallel": {}, "run_mode": "train"}
)


def _start(*, is_legacy, mode="train"):
    MFContextOperator.get_mf_ctx_instance().use_legacy = is_legacy
    os.environ["RUN_MODE"] = mode
    mindspore.set_context(mode=mindspore.PYNATIVE_MODE if is_legacy else mindspore.GRAPH_MODE)


_start(is_legacy=True)


def _arrays(model):
    return {parameter.name: parameter.asnumpy() for parameter in model.get_parameters()}


def log_folder():
    return os.environ["LOCAL_DEFAULT_PATH"]


def load(path):
    kind = Path(path).suffix[1:]
    stored = mindspore.load_checkpoint(str(path), format=kind)
    return all_described({name: value.asnumpy() for name, value in stored.items()})


def _run(model, inputs):
    result = model.set_train(False)(mindspore.Tensor(inputs["input_ids"].astype(np.int32)))
    first = result[0] if isinstance(result, tuple) else result
    return [first.asnumpy()], samples(_arrays(model).items())


def run_folder(folder, class_path, inputs, remedy):
    padding = {"pad_token_id": -1} if "pad_id" in remedy else {}
    model, info = imported(class_path).from_pretrained(
        str(folder), output_loading_info=True, **ON_CPU, **padding
    )
    # A LlamaModel's own names start at the block's number, so it takes ours for unexpected.
    assert not info["missing_keys"], info
    assert not info["unexpected_keys"] or class_path.endswith("LlamaModel"), info
    return _run(model, inputs)


def save_legacy(settings, inputs, into, *, as_json):
    """A seeded LlamaForCausalLM, saved in one of its two ways. Returns what it computes."""
    types = dict.fromkeys(["compute_dtype", "param_init_type"], "float32")
    config = mindformers.LlamaConfig(**settings, **ON_CPU, **types, pad_token_id=-1)
    model = mindformers.LlamaForCausalLM(config)
    generator = np.random.default_rng(0)
    for parameter in model.get_parameters():
        noise = generator.standard_normal(parameter.shape, np.float32) / 4
        parameter.set_data(mindspore.Tensor(noise + (parameter.ndim == 1)))
    if as_json:
        config.save_pretrained(into, save_json=True)
        mindspore.save_checkpoint(model, f"{into}/mindspore_model.ckpt")
    else:
        model.save_pretrained(into)
    return _run(model, inputs)[0]


@contextmanager
def _beyond_legacy(mode):
    _start(is_legacy=False, mode=mode)
    try:
        yield
    finally:
        _start(is_legacy=True)


def _built(folder, **keys):
    own = {"params_dtype": "float32", "compute_dtype": "float32", "seq_length": 32} | keys
    run = mindformers.MindFormerConfig(pretrained_model_dir=str(folder), model_config=own)
    return build_model(run)


@_beyond_legacy("predict")
def loaded_for_inference(config_folder, weights_folder):
    """What its model for inference holds once it has loaded a folder, and that model's settings."""
    model = _built(config_folder)
    model.load_weights(str(weights_folder))
    settings = {name: getattr(model.transformer_config, key) for name, key in SETTINGS.items()}
    return all_described(_arrays(model)), settings


@_beyond_legacy("train")
def _trainable(config_folder, source, **keys):
    model = _built(config_folder, **keys)
    converted = model.convert_weight_dict(load_file(f"{source}/model.safetensors"))
    own = {parameter.name: parameter for parameter in model.trainable_params()}
    assert own.keys() == converted.keys(), own.keys() ^ converted.keys()
    for name, values in converted.items():
        assert own[name].shape == values.shape, name
        own[name].set_data(mindspore.Tensor(np.ascontiguousarray(values)))
    return model


def converted_for_training(config_folder, source):
    """What its model for training holds once its own code has converted transformers' weights."""
    model = _trainable(config_folder, source)
    return all_described({item.name: item.asnumpy() for item in model.trainable_params()})


def save_for_training(source, keys, path):
    """With the optimizer's state and the counters that its trainer adds."""
    model = _trainable(source, source, **keys)
    optimizer = mindspore.nn.AdamWeightDecay(model.trainable_params())
    step = mindspore.nn.TrainOneStepCell(model, optimizer)
    counters = {"epoch_num": 1, "step_num": 5, "loss_scale": 1.0, "global_batch_size": 4}
    mindspore.save_checkpoint(step, path, append_dict=counters, format=Path(path).suffix[1:])


def shipped_run(name):
    return (Path(mindformers.__file__).parent.parent / "configs" / name).read_text()
