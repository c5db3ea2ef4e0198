version: 1
family: bloom

settings:
  {vocab_size: 250880, hidden_size: 64, n_layer: 2, n_head: 8, layer_norm_epsilon: 1e-5, apply_residual_connection_post_layernorm: false,
   pretraining_tp: 1, slow_but_exact: false, tie_word_embeddings: true, hidden_dropout: 0.0, num_labels: 2,
   pad_token_id: null,  # a classifier reads the last token that is not this one
   n_embed: null, num_hidden_layers: null, num_attention_heads: null}
from_shapes: [vocab_size, num_labels]
derived:
  # BigScience's configs have these other names, which transformers lets win.
  hidden_size: n_embed or hidden_size
  n_layer: num_hidden_layers or n_layer
  n_head: num_attention_heads or n_head
  epsilon: layer_norm_epsilon
checks: {holds: hidden_size % n_head == 0, says: "hidden_size {hidden_size} is not a multiple of n_head {n_head}. Mend the config."}
# With both, transformers leaves out two biases in each block.
refuse: {setting: slow_but_exact, when: slow_but_exact and pretraining_tp > 1}

parts:
  backbone:
    - {layer: embedding, name: word_embeddings, shape: [vocab_size, hidden_size]}
    - {layer: layer_norm, name: word_embeddings_layernorm, shape: [hidden_size]}
    - name: "h.{i}."
      repeat: {i: n_layer}
      layers:
        - {layer: layer_norm, name: input_layernorm, shape: [hidden_size]}
        # Each head's queries, keys and values lie together.
        - {layer: linear, name: self_attention.query_key_value, shape: [3 * hidden_size, hidden_size]}
        - {layer: linear, name: self_attention.dense, shape: [hidden_size, hidden_size]}
        - {layer: layer_norm, name: post_attention_layernorm, shape: [hidden_size]}
        - {layer: linear, name: mlp.dense_h_to_4h, shape: [4 * hidden_size, hidden_size]}
        - {layer: linear, name: mlp.dense_4h_to_h, shape: [hidden_size, 4 * hidden_size]}
    - {layer: layer_norm, name: ln_f, shape: [hidden_size]}
  lm_head: {layer: linear, name: lm_head, shape: [vocab_size, hidden_size], bias: false, when: not tie_word_embeddings}
  sequence_classifier: {layer: linear, name: score, shape: [num_labels, hidden_size], bias: false}
  token_classifier: {layer: linear, name: classifier, shape: [num_labels, hidden_size]}
  span: {layer: linear, name: qa_outputs, shape: [2, hidden_size]}
ties:
  lm_head.weight: {to: word_embeddings, part: lm_head, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  causal-lm: {parts: lm_head, outputs: lm_head}
  sequence-classification: {parts: sequence_classifier, outputs: score}
  token-classification: {parts: token_classifier, outputs: classifier}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}

inputs:
  input_ids: {kind: tokens, below: vocab_size}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embeddings, output_of: word_embeddings_layernorm, owns: [word_embeddings, word_embeddings_layernorm]}
  - {name: "h.{i}", repeat: {i: n_layer}}
  - {name: ln_f}

layouts:
  hf:
    prefix: transformer.
    config:
      # BigScience's configs have these from Megatron, and no code reads them.
      inert: &unread [attention_softmax_in_fp32, masked_softmax_fusion, bias_dropout_fusion, skip_bias_add, skip_bias_add_qkv, offset_alibi,
        n_inner, seq_length, unk_token_id]
      fixed: {is_causal: true}
  mindone: {conventions: pt, prefix: transformer., config: {inert: *unread}}
  oneflow:
