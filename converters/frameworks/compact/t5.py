"""T5."""

import numpy as np

from ..adapter import Array
from .backend import Value
from .network import Network


def _buckets(length: int, count: int, farthest: int, both_ways: bool) -> Array:
    """Near distances have a bucket each; the rest share buckets that widen logarithmically."""
    offsets = np.arange(length) - np.arange(length)[:, None]
    count //= 2 if both_ways else 1
    distances = np.abs(offsets) if both_ways else np.maximum(-offsets, 0)
    exact = count // 2
    # In float32, as the original: some distances lie exactly on a bucket's edge.
    ratio = np.log(np.maximum(distances, 1).astype(np.float32) / exact) / np.float32(
        np.log(farthest / exact)
    )
    far = np.minimum(exact + (ratio * (count - exact)).astype(np.int64), count - 1)
    return np.asarray(
        np.where(distances < exact, distances, far) + both_ways * count * (offsets > 0)
    )


def _attention(net: Network, at: str, x: Value, memory: Value, bias: Value) -> Value:
    query, key, value = (
        net.split_heads(net.linear(f"{at}.{name}", source), net.settings["num_heads"])
        for name, source in (("q", x), ("k", memory), ("v", memory))
    )
    return net.linear(f"{at}.o", net.attend(query, key, value, bias, scale=1.0))


def _feed_forward(net: Network, at: str, x: Value) -> Value:
    x, dense, gated = (
        net.rms_norm(f"{at}.layer_norm", x),
        f"{at}.DenseReluDense",
        net.settings["gated"],
    )
    inner = net.activate(
        net.settings["activation"], net.linear(f"{dense}.wi_0" if gated else f"{dense}.wi", x)
    )
    return net.linear(f"{dense}.wo", inner * net.linear(f"{dense}.wi_1", x) if gated else inner)


def _stack(
    net: Network,
    name: str,
    ids: Value,
    mask: Value,
    memory: Value = None,
    memory_mask: Value = None,
) -> Value:
    settings, is_encoder = net.settings, memory is None
    x = net.block("shared", net.embed("shared", ids))
    spread = settings["relative_attention_num_buckets"], settings["relative_attention_max_distance"]
    buckets = net.ops.constant(_buckets(ids.shape[1], *spread, is_encoder), x)
    bias = net.ops.permute(
        net.embed(f"{name}.block.0.layer.0.SelfAttention.relative_attention_bias", buckets),
        (2, 0, 1),
    )
    bias = bias + (net.padding_bias if is_encoder else net.causal_bias)(mask, x)
    for at in (
        f"{name}.block.{index}"
        for index in range(settings["num_layers" if is_encoder else "decoder_layers"])
    ):
        normal = net.rms_norm(f"{at}.layer.0.layer_norm", x)
        x = x + _attention(net, f"{at}.layer.0.SelfAttention", normal, normal, bias)
        if not is_encoder:
            normal = net.rms_norm(f"{at}.layer.1.layer_norm", x)
            x = x + _attention(
                net,
                f"{at}.layer.1.EncDecAttention",
                normal,
                memory,
                net.padding_bias(memory_mask, x),
            )
        x = net.block(at, x + _feed_forward(net, f"{at}.layer.{1 if is_encoder else 2}", x))
    return net.block(f"{name}.final_layer_norm", net.rms_norm(f"{name}.final_layer_norm", x))


def t5(
    net: Network,
    input_ids: Value,
    attention_mask: Value = None,
    decoder_input_ids: Value = None,
    decoder_attention_mask: Value = None,
) -> tuple[Value, ...]:
    encoded = _stack(net, "encoder", input_ids, attention_mask)
    if net.head == "encoder":
        return (encoded,)
    x = _stack(net, "decoder", decoder_input_ids, decoder_attention_mask, encoded, attention_mask)
    if net.head != "base":
        x = net.logits(
            x * net.settings["d_model"] ** -0.5 if net.settings["tied"] else x, "lm_head", "shared"
        )
    return x, encoded
