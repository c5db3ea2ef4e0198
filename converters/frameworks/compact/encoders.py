"""BERT, ALBERT and ELECTRA. Results come in the order in which transformers' classes return them."""

from .backend import Value
from .network import Network

WORDS = "embeddings.word_embeddings"
PROJECTIONS = ("query", "key", "value")
# Within a block: the attention's projections, its output layer and norm, and the feed-forward's two layers and norm.
BERT_BLOCK = (
    "attention.self",
    "attention.output.dense",
    "attention.output.LayerNorm",
    "intermediate.dense",
    "output.dense",
    "output.LayerNorm",
)
ALBERT_BLOCK = (
    "attention",
    "attention.dense",
    "attention.LayerNorm",
    "ffn",
    "ffn_output",
    "full_layer_layer_norm",
)


def _embeddings(net: Network, input_ids: Value, token_type_ids: Value) -> Value:
    segments = input_ids * 0 if token_type_ids is None else token_type_ids
    x = net.embed(WORDS, input_ids) + net.embed("embeddings.token_type_embeddings", segments)
    x = x + net.weight("embeddings.position_embeddings.weight")[: input_ids.shape[1]]
    return net.block("embeddings", net.layer_norm("embeddings.LayerNorm", x))


def _block(net: Network, at: str, names: tuple[str, ...], x: Value, bias: Value) -> Value:
    attention, mixed, first_norm, widen, narrow, second_norm = (f"{at}.{name}" for name in names)
    attended = net.self_attention((f"{attention}.{name}" for name in PROJECTIONS), x, bias)
    x = net.layer_norm(first_norm, x + net.linear(mixed, attended))
    inner = net.activate(net.settings["hidden_act"], net.linear(widen, x))
    return net.block(at, net.layer_norm(second_norm, x + net.linear(narrow, inner)))


def _bert_blocks(net: Network, x: Value, attention_mask: Value) -> Value:
    bias = net.padding_bias(attention_mask, x)
    for index in range(net.settings["num_hidden_layers"]):
        x = _block(net, f"encoder.layer.{index}", BERT_BLOCK, x, bias)
    return x


def _word_logits(
    net: Network, x: Value, activation: str, transform: str, decoder: str, bias: str
) -> Value:
    x = net.layer_norm(
        f"{transform}.LayerNorm", net.activate(activation, net.linear(f"{transform}.dense", x))
    )
    return net.logits(x, decoder, WORDS) + net.weight(bias)


def _pooled(net: Network, layer: str, x: Value) -> Value:
    return (
        net.block("pooler", net.ops.unary("tanh", net.linear(layer, x[:, 0])))
        if net.has(layer)
        else None
    )


def _task(net: Network, x: Value, pooled: Value) -> tuple[Value, ...]:
    if net.head == "question-answering":
        spans = net.linear("qa_outputs", x)
        return spans[:, :, 0], spans[:, :, 1]
    if net.head == "base":
        return (x,) if pooled is None else (x, pooled)
    return (net.linear("classifier", pooled if net.head == "sequence-classification" else x),)


def bert(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    x = _bert_blocks(net, _embeddings(net, input_ids, token_type_ids), attention_mask)
    pooled = _pooled(net, "pooler.dense", x)
    if net.head not in ("masked-lm", "pre-training"):
        return _task(net, x, pooled)
    layers = (f"cls.predictions.{name}" for name in ("transform", "decoder", "bias"))
    logits = _word_logits(net, x, net.settings["hidden_act"], *layers)
    return (
        (logits,)
        if net.head == "masked-lm"
        else (logits, net.linear("cls.seq_relationship", pooled))
    )


def albert(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    settings, projection = net.settings, "encoder.embedding_hidden_mapping_in"
    x = net.block(projection, net.linear(projection, _embeddings(net, input_ids, token_type_ids)))
    bias = net.padding_bias(attention_mask, x)
    for depth in range(settings["num_hidden_layers"]):
        group = int(depth / (settings["num_hidden_layers"] / settings["num_hidden_groups"]))
        for inner in range(settings["inner_group_num"]):
            x = _block(
                net,
                f"encoder.albert_layer_groups.{group}.albert_layers.{inner}",
                ALBERT_BLOCK,
                x,
                bias,
            )
    pooled = _pooled(net, "pooler", x)
    if net.head not in ("masked-lm", "pre-training"):
        return _task(net, x, pooled)
    logits = _word_logits(
        net, x, settings["hidden_act"], "predictions", "predictions.decoder", "predictions.bias"
    )
    return (
        (logits,)
        if net.head == "masked-lm"
        else (logits, net.linear("sop_classifier.classifier", pooled))
    )


def electra(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    x = _embeddings(net, input_ids, token_type_ids)
    if net.has("embeddings_project"):
        x = net.block("embeddings_project", net.linear("embeddings_project", x))
    x = _bert_blocks(net, x, attention_mask)
    # The generator and the classifier use the exact GELU whatever the config says.
    if net.head == "masked-lm":
        return (
            _word_logits(
                net,
                x,
                "gelu",
                "generator_predictions",
                "generator_lm_head",
                "generator_lm_head.bias",
            ),
        )
    if net.head == "sequence-classification":
        return (
            net.linear(
                "classifier.out_proj", net.activate("gelu", net.linear("classifier.dense", x[:, 0]))
            ),
        )
    if net.head == "pre-training":
        x = net.activate(
            net.settings["hidden_act"], net.linear("discriminator_predictions.dense", x)
        )
        return (net.linear("discriminator_predictions.dense_prediction", x)[:, :, 0],)
    return _task(net, x, None)
