"""BERT, ALBERT and ELECTRA. Results come in the order that transformers' classes give them."""

from dataclasses import dataclass

from .backend import Value
from .network import Network

WORDS = "embeddings.word_embeddings"


@dataclass(frozen=True, kw_only=True)
class _BlockNames:
    """What a family calls the layers within a block."""

    projections: str  # the module that holds query, key and value
    attention_output: str
    attention_norm: str
    widening: str
    narrowing: str
    output_norm: str


BERT_BLOCK = _BlockNames(
    projections="attention.self",
    attention_output="attention.output.dense",
    attention_norm="attention.output.LayerNorm",
    widening="intermediate.dense",
    narrowing="output.dense",
    output_norm="output.LayerNorm",
)
ALBERT_BLOCK = _BlockNames(
    projections="attention",
    attention_output="attention.dense",
    attention_norm="attention.LayerNorm",
    widening="ffn",
    narrowing="ffn_output",
    output_norm="full_layer_layer_norm",
)


def _embeddings(net: Network, input_ids: Value, token_type_ids: Value) -> Value:
    segments = input_ids * 0 if token_type_ids is None else token_type_ids
    x = net.embed(WORDS, input_ids) + net.embed("embeddings.token_type_embeddings", segments)
    x = x + net.weight("embeddings.position_embeddings.weight")[: input_ids.shape[1]]
    return net.block("embeddings", net.layer_norm("embeddings.LayerNorm", x))


def _block(net: Network, at: str, names: _BlockNames, x: Value, bias: Value) -> Value:
    projections = [f"{at}.{names.projections}.{name}" for name in ("query", "key", "value")]
    attended = net.self_attention(projections, x, bias)
    x = x + net.linear(f"{at}.{names.attention_output}", attended)
    x = net.layer_norm(f"{at}.{names.attention_norm}", x)
    inner = net.activate(net.settings["hidden_act"], net.linear(f"{at}.{names.widening}", x))
    x = x + net.linear(f"{at}.{names.narrowing}", inner)
    return net.block(at, net.layer_norm(f"{at}.{names.output_norm}", x))


def _bert_blocks(net: Network, x: Value, attention_mask: Value) -> Value:
    bias = net.padding_bias(attention_mask, x)
    for index in range(net.settings["num_hidden_layers"]):
        x = _block(net, f"encoder.layer.{index}", BERT_BLOCK, x, bias)
    return x


def _word_logits(
    net: Network, x: Value, *, activation: str, transform: str, decoder: str, bias: str
) -> Value:
    x = net.activate(activation, net.linear(f"{transform}.dense", x))
    x = net.layer_norm(f"{transform}.LayerNorm", x)
    return net.logits(x, decoder, WORDS) + net.weight(bias)


def _pooled(net: Network, layer: str, x: Value) -> Value:
    """None for a model that has no pooler."""
    if not net.has(layer):
        return None
    return net.block("pooler", net.ops.unary("tanh", net.linear(layer, x[:, 0])))


def _common_head(net: Network, x: Value, pooled: Value) -> tuple[Value, ...]:
    """The results of a head that the three families have alike."""
    if net.head == "base":
        return (x,) if pooled is None else (x, pooled)
    if net.head == "question-answering":
        spans = net.linear("qa_outputs", x)
        return spans[:, :, 0], spans[:, :, 1]
    if net.head == "sequence-classification":
        return (net.linear("classifier", pooled),)
    return (net.linear("classifier", x),)


def bert(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    x = _embeddings(net, input_ids, token_type_ids)
    x = _bert_blocks(net, x, attention_mask)
    pooled = _pooled(net, "pooler.dense", x)
    if net.head not in ("masked-lm", "pre-training"):
        return _common_head(net, x, pooled)
    logits = _word_logits(
        net,
        x,
        activation=net.settings["hidden_act"],
        transform="cls.predictions.transform",
        decoder="cls.predictions.decoder",
        bias="cls.predictions.bias",
    )
    if net.head == "masked-lm":
        return (logits,)
    return logits, net.linear("cls.seq_relationship", pooled)


def _albert_blocks(net: Network, x: Value, attention_mask: Value) -> Value:
    """Consecutive depths share the weights of one group."""
    bias = net.padding_bias(attention_mask, x)
    depths_per_group = net.settings["num_hidden_layers"] / net.settings["num_hidden_groups"]
    for depth in range(net.settings["num_hidden_layers"]):
        group = f"encoder.albert_layer_groups.{int(depth / depths_per_group)}"
        for inner in range(net.settings["inner_group_num"]):
            x = _block(net, f"{group}.albert_layers.{inner}", ALBERT_BLOCK, x, bias)
    return x


def albert(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    projection = "encoder.embedding_hidden_mapping_in"
    x = _embeddings(net, input_ids, token_type_ids)
    x = net.block(projection, net.linear(projection, x))
    x = _albert_blocks(net, x, attention_mask)
    pooled = _pooled(net, "pooler", x)
    if net.head not in ("masked-lm", "pre-training"):
        return _common_head(net, x, pooled)
    logits = _word_logits(
        net,
        x,
        activation=net.settings["hidden_act"],
        transform="predictions",
        decoder="predictions.decoder",
        bias="predictions.bias",
    )
    if net.head == "masked-lm":
        return (logits,)
    return logits, net.linear("sop_classifier.classifier", pooled)


def electra(
    net: Network, input_ids: Value, attention_mask: Value = None, token_type_ids: Value = None
) -> tuple[Value, ...]:
    x = _embeddings(net, input_ids, token_type_ids)
    if net.has("embeddings_project"):
        x = net.block("embeddings_project", net.linear("embeddings_project", x))
    x = _bert_blocks(net, x, attention_mask)
    # The generator and the classifier use the exact GELU whatever the config says.
    if net.head == "masked-lm":
        logits = _word_logits(
            net,
            x,
            activation="gelu",
            transform="generator_predictions",
            decoder="generator_lm_head",
            bias="generator_lm_head.bias",
        )
        return (logits,)
    if net.head == "sequence-classification":
        first = net.activate("gelu", net.linear("classifier.dense", x[:, 0]))
        return (net.linear("classifier.out_proj", first),)
    if net.head == "pre-training":
        x = net.linear("discriminator_predictions.dense", x)
        x = net.activate(net.settings["hidden_act"], x)
        return (net.linear("discriminator_predictions.dense_prediction", x)[:, :, 0],)
    return _common_head(net, x, pooled=None)
