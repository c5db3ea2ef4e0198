"""The Vision Transformer."""

from .backend import Value
from .network import Network


def _embeddings(net: Network, pixels: Value) -> Value:
    (batch, channels, height, width), side = pixels.shape, net.settings["patch_size"]
    grid = pixels.reshape((batch, channels, height // side, side, width // side, side))
    patches = net.ops.permute(grid, (0, 2, 4, 1, 3, 5)).reshape((batch, -1, channels * side * side))
    kernel = net.weight("embeddings.patch_embeddings.projection.weight")
    x = net.project(patches, kernel.reshape((kernel.shape[0], -1))) + net.weight(
        "embeddings.patch_embeddings.projection.bias"
    )
    token = net.ops.concatenate([net.weight("embeddings.cls_token")] * batch, 0)
    return net.ops.concatenate([token, x], 1) + net.weight("embeddings.position_embeddings")


def vit(net: Network, pixel_values: Value) -> tuple[Value, ...]:
    x = net.block("embeddings", _embeddings(net, pixel_values))
    for at in (f"encoder.layer.{index}" for index in range(net.settings["num_hidden_layers"])):
        layers = (f"{at}.attention.attention.{name}" for name in ("query", "key", "value"))
        attended = net.self_attention(layers, net.layer_norm(f"{at}.layernorm_before", x), 0.0)
        x = x + net.linear(f"{at}.attention.output.dense", attended)
        inner = net.linear(f"{at}.intermediate.dense", net.layer_norm(f"{at}.layernorm_after", x))
        x = net.block(
            at,
            x + net.linear(f"{at}.output.dense", net.activate(net.settings["hidden_act"], inner)),
        )
    x = net.block("layernorm", net.layer_norm("layernorm", x))
    if net.head != "base":
        return (net.linear("classifier", x[:, 0]),)
    return (
        (x, net.ops.unary("tanh", net.linear("pooler.dense", x[:, 0])))
        if net.has("pooler.dense")
        else (x,)
    )
