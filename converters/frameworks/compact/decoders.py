"""GPT-2 and Llama."""

from typing import Any

import numpy as np

from ..adapter import Array
from .backend import Value
from .network import Network


def _conv1d(net: Network, layer: str, x: Value) -> Value:
    return net.project(x, net.ops.permute(net.weight(f"{layer}.weight"), (1, 0))) + net.weight(
        f"{layer}.bias"
    )


def gpt2(net: Network, input_ids: Value, attention_mask: Value = None) -> tuple[Value, ...]:
    settings, width = net.settings, net.settings["n_embd"]
    x = net.block(
        "embeddings", net.embed("wte", input_ids) + net.weight("wpe.weight")[: input_ids.shape[1]]
    )
    bias = net.causal_bias(attention_mask, x)
    for at in (f"h.{index}" for index in range(settings["n_layer"])):
        fused = _conv1d(net, f"{at}.attn.c_attn", net.layer_norm(f"{at}.ln_1", x))
        query, key, value = (
            net.split_heads(fused[:, :, start : start + width], settings["n_head"])
            for start in (0, width, 2 * width)
        )
        x = x + _conv1d(net, f"{at}.attn.c_proj", net.attend(query, key, value, bias))
        inner = _conv1d(net, f"{at}.mlp.c_fc", net.layer_norm(f"{at}.ln_2", x))
        x = net.block(
            at,
            x
            + _conv1d(
                net, f"{at}.mlp.c_proj", net.activate(settings["activation_function"], inner)
            ),
        )
    x = net.block("ln_f", net.layer_norm("ln_f", x))
    return (x if net.head == "base" else net.logits(x, "lm_head", "wte"),)


def _rotary_angles(settings: dict[str, Any], length: int) -> Array:
    size, scaling = settings["head_size"], settings["scaling"]
    frequencies = float(settings["theta"]) ** -(np.arange(0, size, 2) / size)
    if settings["rope_type"] == "linear":
        frequencies = frequencies / scaling["factor"]
    elif (
        settings["rope_type"] == "llama3"
    ):  # slow rotations are stretched, fast ones kept, and those between blended
        turns = scaling["original_max_position_embeddings"] * frequencies / (2 * np.pi)
        kept = np.interp(turns, (scaling["low_freq_factor"], scaling["high_freq_factor"]), (0, 1))
        frequencies = frequencies * (kept + (1 - kept) / scaling["factor"])
    return np.tile(np.outer(np.arange(length), frequencies), 2)


def llama(net: Network, input_ids: Value, attention_mask: Value = None) -> tuple[Value, ...]:
    settings, half = net.settings, net.settings["head_size"] // 2
    heads, shared_heads = settings["num_attention_heads"], settings["key_heads"]
    x = net.block("embed_tokens", net.embed("embed_tokens", input_ids))
    bias, angles = net.causal_bias(attention_mask, x), _rotary_angles(settings, input_ids.shape[1])
    cosines, sines = net.constant(np.cos(angles), x), net.constant(np.sin(angles), x)

    def rotated(value: Value) -> Value:
        return (
            value * cosines
            + net.ops.concatenate([-value[:, :, :, half:], value[:, :, :, :half]], 3) * sines
        )

    def for_each_head(value: Value) -> Value:
        batch, _, length, size = value.shape
        repeated = net.ops.concatenate([value] * (heads // shared_heads), 2)
        return repeated.reshape((batch, heads, length, size))

    for at in (f"layers.{index}" for index in range(settings["num_hidden_layers"])):
        normal = net.rms_norm(f"{at}.input_layernorm", x)
        query, key, value = (
            net.split_heads(net.linear(f"{at}.self_attn.{name}_proj", normal), count)
            for name, count in (("q", heads), ("k", shared_heads), ("v", shared_heads))
        )
        attended = net.attend(
            rotated(query), for_each_head(rotated(key)), for_each_head(value), bias
        )
        x = x + net.linear(f"{at}.self_attn.o_proj", attended)
        normal = net.rms_norm(f"{at}.post_attention_layernorm", x)
        gate = net.activate(settings["hidden_act"], net.linear(f"{at}.mlp.gate_proj", normal))
        x = net.block(
            at,
            x + net.linear(f"{at}.mlp.down_proj", gate * net.linear(f"{at}.mlp.up_proj", normal)),
        )
    x = net.block("norm", net.rms_norm("norm", x))
    return (x if net.head == "base" else net.logits(x, "lm_head", "embed_tokens"),)
