"""T5."""

import numpy as np

from ..adapter import Array
from .backend import Value
from .network import Network


def _buckets(length: int, *, count: int, farthest: int, both_ways: bool) -> Array:
    """Near distances have a bucket each. The rest share buckets that widen logarithmically."""
    offsets = np.arange(length) - np.arange(length)[:, None]
    if both_ways:  # the upper half of the buckets is for later positions
        count //= 2
        distances = np.abs(offsets)
        first_bucket = np.where(offsets > 0, count, 0)
    else:
        distances = np.maximum(-offsets, 0)
        first_bucket = np.zeros_like(offsets)
    exact = count // 2
    # In float32, as the original: some distances lie exactly on a bucket's edge.
    logarithms = np.log(np.maximum(distances, 1).astype(np.float32) / exact)
    ratio = logarithms / np.float32(np.log(farthest / exact))
    far = np.minimum(exact + (ratio * (count - exact)).astype(np.int64), count - 1)
    return np.asarray(first_bucket + np.where(distances < exact, distances, far))


def _position_bias(net: Network, stack: str, x: Value, *, both_ways: bool) -> Value:
    buckets = _buckets(
        x.shape[1],
        count=net.settings["relative_attention_num_buckets"],
        farthest=net.settings["relative_attention_max_distance"],
        both_ways=both_ways,
    )
    table = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias"
    return net.ops.permute(net.embed(table, net.ops.constant(buckets, x)), (2, 0, 1))


def _attention(net: Network, at: str, x: Value, memory: Value, bias: Value) -> Value:
    heads = net.settings["num_heads"]
    query = net.split_heads(net.linear(f"{at}.q", x), heads)
    key = net.split_heads(net.linear(f"{at}.k", memory), heads)
    value = net.split_heads(net.linear(f"{at}.v", memory), heads)
    return net.linear(f"{at}.o", net.attend(query, key, value, bias, scale=1.0))


def _self_attention(net: Network, at: str, x: Value, bias: Value) -> Value:
    normal = net.rms_norm(f"{at}.layer_norm", x)
    return _attention(net, f"{at}.SelfAttention", normal, normal, bias)


def _cross_attention(net: Network, at: str, x: Value, encoded: Value, bias: Value) -> Value:
    normal = net.rms_norm(f"{at}.layer_norm", x)
    return _attention(net, f"{at}.EncDecAttention", normal, encoded, bias)


def _feed_forward(net: Network, at: str, x: Value) -> Value:
    normal = net.rms_norm(f"{at}.layer_norm", x)
    dense = f"{at}.DenseReluDense"
    activation = net.settings["activation"]
    if net.settings["gated"]:
        gate = net.activate(activation, net.linear(f"{dense}.wi_0", normal))
        inner = gate * net.linear(f"{dense}.wi_1", normal)
    else:
        inner = net.activate(activation, net.linear(f"{dense}.wi", normal))
    return net.linear(f"{dense}.wo", inner)


def _encoder(net: Network, ids: Value, mask: Value) -> Value:
    x = net.block("shared", net.embed("shared", ids))
    bias = _position_bias(net, "encoder", x, both_ways=True) + net.padding_bias(mask, x)
    for index in range(net.settings["num_layers"]):
        at = f"encoder.block.{index}"
        x = x + _self_attention(net, f"{at}.layer.0", x, bias)
        x = net.block(at, x + _feed_forward(net, f"{at}.layer.1", x))
    return net.block("encoder.final_layer_norm", net.rms_norm("encoder.final_layer_norm", x))


def _decoder(net: Network, ids: Value, mask: Value, encoded: Value, encoder_mask: Value) -> Value:
    x = net.block("shared", net.embed("shared", ids))
    bias = _position_bias(net, "decoder", x, both_ways=False) + net.causal_bias(mask, x)
    encoder_bias = net.padding_bias(encoder_mask, x)
    for index in range(net.settings["decoder_layers"]):
        at = f"decoder.block.{index}"
        x = x + _self_attention(net, f"{at}.layer.0", x, bias)
        x = x + _cross_attention(net, f"{at}.layer.1", x, encoded, encoder_bias)
        x = net.block(at, x + _feed_forward(net, f"{at}.layer.2", x))
    return net.block("decoder.final_layer_norm", net.rms_norm("decoder.final_layer_norm", x))


def t5(
    net: Network,
    input_ids: Value,
    attention_mask: Value = None,
    decoder_input_ids: Value = None,
    decoder_attention_mask: Value = None,
) -> tuple[Value, ...]:
    encoded = _encoder(net, input_ids, attention_mask)
    if net.head == "encoder":
        return (encoded,)
    x = _decoder(net, decoder_input_ids, decoder_attention_mask, encoded, attention_mask)
    if net.head == "base":
        return x, encoded
    if net.settings["tied"]:
        x = x * net.settings["d_model"] ** -0.5
    return net.logits(x, "lm_head", "shared"), encoded
