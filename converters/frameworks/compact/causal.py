"""GPT-2 and Llama."""

from typing import Any

import numpy as np

from ..adapter import Array
from .backend import Value
from .network import Network


def _conv1d(net: Network, layer: str, x: Value) -> Value:
    """What GPT-2 calls a linear layer whose matrix is [in, out]."""
    matrix = net.ops.permute(net.weight(f"{layer}.weight"), (1, 0))
    return net.project(x, matrix) + net.weight(f"{layer}.bias")


def _gpt2_attention(net: Network, at: str, x: Value, bias: Value) -> Value:
    width = net.settings["n_embd"]
    heads = net.settings["n_head"]
    fused = _conv1d(net, f"{at}.c_attn", x)
    query = net.split_heads(fused[:, :, :width], heads)
    key = net.split_heads(fused[:, :, width : 2 * width], heads)
    value = net.split_heads(fused[:, :, 2 * width :], heads)
    return _conv1d(net, f"{at}.c_proj", net.attend(query, key, value, bias))


def _gpt2_feed_forward(net: Network, at: str, x: Value) -> Value:
    inner = net.activate(net.settings["activation_function"], _conv1d(net, f"{at}.c_fc", x))
    return _conv1d(net, f"{at}.c_proj", inner)


def gpt2(net: Network, input_ids: Value, attention_mask: Value = None) -> tuple[Value, ...]:
    positions = net.weight("wpe.weight")[: input_ids.shape[1]]
    x = net.block("embeddings", net.embed("wte", input_ids) + positions)
    bias = net.causal_bias(attention_mask, x)
    for index in range(net.settings["n_layer"]):
        at = f"h.{index}"
        x = x + _gpt2_attention(net, f"{at}.attn", net.layer_norm(f"{at}.ln_1", x), bias)
        x = x + _gpt2_feed_forward(net, f"{at}.mlp", net.layer_norm(f"{at}.ln_2", x))
        x = net.block(at, x)
    x = net.block("ln_f", net.layer_norm("ln_f", x))
    if net.head == "base":
        return (x,)
    return (net.logits(x, "lm_head", "wte"),)


def _rotary_angles(settings: dict[str, Any], length: int) -> Array:
    size = settings["head_size"]
    scaling = settings["scaling"]
    frequencies = float(settings["theta"]) ** -(np.arange(0, size, 2) / size)
    if settings["rope_type"] == "linear":
        frequencies = frequencies / scaling["factor"]
    elif settings["rope_type"] == "llama3":
        # Slow rotations are stretched, fast ones kept, and those between blended.
        turns = scaling["original_max_position_embeddings"] * frequencies / (2 * np.pi)
        kept = np.interp(turns, (scaling["low_freq_factor"], scaling["high_freq_factor"]), (0, 1))
        frequencies = frequencies * (kept + (1 - kept) / scaling["factor"])
    return np.tile(np.outer(np.arange(length), frequencies), 2)


class _Rotation:
    """The rotary position embedding for a sequence as long as `x`."""

    def __init__(self, net: Network, x: Value) -> None:
        angles = _rotary_angles(net.settings, x.shape[1])
        self._ops = net.ops
        self._cosines = net.constant(np.cos(angles), x)
        self._sines = net.constant(np.sin(angles), x)

    def apply(self, heads: Value) -> Value:
        half = heads.shape[3] // 2
        turned = self._ops.concatenate([-heads[:, :, :, half:], heads[:, :, :, :half]], 3)
        return heads * self._cosines + turned * self._sines


def _for_each_query_head(net: Network, shared: Value) -> Value:
    """Keys or values, with each head repeated for the query heads that share it."""
    heads = net.settings["num_attention_heads"]
    batch, shared_heads, length, size = shared.shape
    repeated = net.ops.concatenate([shared] * (heads // shared_heads), 2)
    return repeated.reshape((batch, heads, length, size))


def _llama_attention(net: Network, at: str, x: Value, bias: Value, rotation: _Rotation) -> Value:
    query = net.split_heads(net.linear(f"{at}.q_proj", x), net.settings["num_attention_heads"])
    key = net.split_heads(net.linear(f"{at}.k_proj", x), net.settings["key_heads"])
    value = net.split_heads(net.linear(f"{at}.v_proj", x), net.settings["key_heads"])
    query = rotation.apply(query)
    key = _for_each_query_head(net, rotation.apply(key))
    value = _for_each_query_head(net, value)
    return net.linear(f"{at}.o_proj", net.attend(query, key, value, bias))


def _llama_feed_forward(net: Network, at: str, x: Value) -> Value:
    gate = net.activate(net.settings["hidden_act"], net.linear(f"{at}.gate_proj", x))
    return net.linear(f"{at}.down_proj", gate * net.linear(f"{at}.up_proj", x))


def llama(net: Network, input_ids: Value, attention_mask: Value = None) -> tuple[Value, ...]:
    x = net.block("embed_tokens", net.embed("embed_tokens", input_ids))
    bias = net.causal_bias(attention_mask, x)
    rotation = _Rotation(net, x)
    for index in range(net.settings["num_hidden_layers"]):
        at = f"layers.{index}"
        normal = net.rms_norm(f"{at}.input_layernorm", x)
        x = x + _llama_attention(net, f"{at}.self_attn", normal, bias, rotation)
        normal = net.rms_norm(f"{at}.post_attention_layernorm", x)
        x = net.block(at, x + _llama_feed_forward(net, f"{at}.mlp", normal))
    x = net.block("norm", net.rms_norm("norm", x))
    if net.head == "base":
        return (x,)
    return (net.logits(x, "lm_head", "embed_tokens"),)
