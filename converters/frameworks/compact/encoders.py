"""BERT. The results come in the order in which transformers' classes return them."""

from .backend import Value
from .network import Network


def _embeddings(net: Network, input_ids: Value, token_type_ids: Value) -> Value:
    segments = input_ids * 0 if token_type_ids is None else token_type_ids
    x = net.embed("embeddings.word_embeddings", input_ids) + net.embed("embeddings.token_type_embeddings", segments)
    x = x + net.weight("embeddings.position_embeddings.weight")[: input_ids.shape[1]]
    return net.layer_norm("embeddings.LayerNorm", x, net.settings["layer_norm_eps"])


def _block(net: Network, at: str, x: Value, bias: Value) -> Value:
    epsilon, heads = net.settings["layer_norm_eps"], net.settings["num_attention_heads"]
    query, key, value = (
        net.split_heads(net.linear(f"{at}.attention.self.{name}", x), heads) for name in ("query", "key", "value")
    )
    attended = net.linear(f"{at}.attention.output.dense", net.attend(query, key, value, bias))
    x = net.layer_norm(f"{at}.attention.output.LayerNorm", x + attended, epsilon)
    inner = net.activate(net.settings["hidden_act"], net.linear(f"{at}.intermediate.dense", x))
    return net.layer_norm(f"{at}.output.LayerNorm", x + net.linear(f"{at}.output.dense", inner), epsilon)


def _word_logits(net: Network, x: Value, dense: str, norm: str, decoder: str, bias: str) -> Value:
    x = net.activate(net.settings["hidden_act"], net.linear(dense, x))
    x = net.layer_norm(norm, x, net.settings["layer_norm_eps"])
    matrix = net.weight(f"{decoder if net.has(decoder) else 'embeddings.word_embeddings'}.weight")
    return net.project(x, matrix) + net.weight(bias)


def bert(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    x = _embeddings(net, input_ids, token_type_ids)
    bias = net.padding_bias(attention_mask, x)
    for index in range(net.settings["num_hidden_layers"]):
        x = _block(net, f"encoder.layer.{index}", x, bias)
    pooled = net.ops.unary("tanh", net.linear("pooler.dense", x[:, 0])) if net.has("pooler.dense") else None
    if net.head in ("masked-lm", "pre-training"):
        layers = (f"cls.predictions.{name}" for name in ("transform.dense", "transform.LayerNorm", "decoder", "bias"))
        logits = _word_logits(net, x, *layers)
        return (logits,) if net.head == "masked-lm" else (logits, net.linear("cls.seq_relationship", pooled))
    if net.head == "question-answering":
        spans = net.linear("qa_outputs", x)
        return spans[:, :, 0], spans[:, :, 1]
    if net.head == "base":
        return x, pooled
    return (net.linear("classifier", pooled if net.head == "sequence-classification" else x),)
