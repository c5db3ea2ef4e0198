"""The Vision Transformer."""

from .backend import Value
from .network import Network


def _embeddings(net: Network, pixels: Value) -> Value:
    batch, channels, height, width = pixels.shape
    side = net.settings["patch_size"]
    # The patches do not overlap, so their convolution is a matrix product.
    grid = pixels.reshape((batch, channels, height // side, side, width // side, side))
    patches = net.ops.permute(grid, (0, 2, 4, 1, 3, 5)).reshape((batch, -1, channels * side * side))
    kernel = net.weight("embeddings.patch_embeddings.projection.weight")
    bias = net.weight("embeddings.patch_embeddings.projection.bias")
    x = net.project(patches, kernel.reshape((kernel.shape[0], -1))) + bias
    token = net.ops.concatenate([net.weight("embeddings.cls_token")] * batch, 0)
    return net.ops.concatenate([token, x], 1) + net.weight("embeddings.position_embeddings")


def _block(net: Network, at: str, x: Value) -> Value:
    projections = [f"{at}.attention.attention.{name}" for name in ("query", "key", "value")]
    normal = net.layer_norm(f"{at}.layernorm_before", x)
    attended = net.self_attention(projections, normal, bias=0.0)
    x = x + net.linear(f"{at}.attention.output.dense", attended)
    normal = net.layer_norm(f"{at}.layernorm_after", x)
    inner = net.activate(net.settings["hidden_act"], net.linear(f"{at}.intermediate.dense", normal))
    return net.block(at, x + net.linear(f"{at}.output.dense", inner))


def vit(net: Network, pixel_values: Value) -> tuple[Value, ...]:
    x = net.block("embeddings", _embeddings(net, pixel_values))
    for index in range(net.settings["num_hidden_layers"]):
        x = _block(net, f"encoder.layer.{index}", x)
    x = net.block("layernorm", net.layer_norm("layernorm", x))
    if net.head != "base":
        return (net.linear("classifier", x[:, 0]),)
    if not net.has("pooler.dense"):
        return (x,)
    return x, net.ops.unary("tanh", net.linear("pooler.dense", x[:, 0]))
