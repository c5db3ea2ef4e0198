# RoBERTa's heads on an encoder that adds a bias for each distance to its attention scores.
version: 1
family: mpnet
model: MPNet

settings:
  {vocab_size: 30527, hidden_size: 768, num_hidden_layers: 12, num_attention_heads: 12, intermediate_size: 3072,
   max_position_embeddings: 512, relative_attention_num_buckets: 32, hidden_act: gelu, layer_norm_eps: 1e-12,
   tie_word_embeddings: true, num_labels: 2, pad_token_id: 1, is_decoder: false}
required: [hidden_size, num_hidden_layers, num_attention_heads]
may_be_zero: [pad_token_id]
from_shapes: [vocab_size, intermediate_size, max_position_embeddings, relative_attention_num_buckets, num_labels]
derived:
  epsilon: layer_norm_eps
  tanh_gelu: "hidden_act in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
refuse:
  - {setting: is_decoder}  # mindone and transformers 4 then mask later tokens, and transformers 5 does not
  - {setting: hidden_act, when: "hidden_act not in ['gelu', 'relu', 'silu', 'swish', 'tanh'] and not tanh_gelu"}

parts:
  backbone:
    - name: embeddings.
      layers:
        - {layer: embedding, name: word_embeddings, shape: [vocab_size, hidden_size]}
        - {layer: embedding, name: position_embeddings, shape: [max_position_embeddings, hidden_size]}
        - {layer: layer_norm, name: LayerNorm, shape: [hidden_size]}
    - name: "encoder.layer.{i}."
      repeat: {i: num_hidden_layers}
      layers:
        - {layer: linear, name: [attention.attn.q, attention.attn.k, attention.attn.v, attention.attn.o], shape: [hidden_size, hidden_size]}
        - {layer: layer_norm, name: attention.LayerNorm, shape: [hidden_size]}
        - {layer: linear, name: intermediate.dense, shape: [intermediate_size, hidden_size]}
        - {layer: linear, name: output.dense, shape: [hidden_size, intermediate_size]}
        - {layer: layer_norm, name: output.LayerNorm, shape: [hidden_size]}
    - {layer: embedding, name: encoder.relative_attention_bias, shape: [relative_attention_num_buckets, num_attention_heads]}
  pooler: {layer: linear, name: pooler.dense, shape: [hidden_size, hidden_size]}
  lm_head:
    - {layer: linear, name: lm_head.dense, shape: [hidden_size, hidden_size]}
    - {layer: layer_norm, name: lm_head.layer_norm, shape: [hidden_size]}
    - {layer: linear, name: lm_head.decoder, shape: [vocab_size, hidden_size], bias: false, when: not tie_word_embeddings}
    - {name: lm_head.bias, shape: [vocab_size]}
  sequence_classifier:
    - {layer: linear, name: classifier.dense, shape: [hidden_size, hidden_size]}
    - {layer: linear, name: classifier.out_proj, shape: [num_labels, hidden_size]}
  token_classifier: {layer: linear, name: classifier, shape: [num_labels, hidden_size]}
  span: {layer: linear, name: qa_outputs, shape: [2, hidden_size]}
inner_parts: [pooler]
ties:
  lm_head.decoder.weight: {to: embeddings.word_embeddings, part: lm_head, when: tie_word_embeddings}
  lm_head.decoder.bias: {to: lm_head.bias, when: tie_word_embeddings}
heads:
  base: {optional: pooler, outputs: [output, pooler]}
  masked-lm: {parts: lm_head, ignores: pooler, outputs: lm_head}
  sequence-classification: {parts: sequence_classifier, ignores: pooler, outputs: classifier}
  token-classification: {parts: token_classifier, ignores: pooler, outputs: classifier}
  question-answering: {parts: span, ignores: pooler, outputs: [qa_outputs, qa_outputs]}

inputs:
  # Positions are counted from 2, whatever pad_token_id is.
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings - 2}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embeddings, output_of: embeddings.LayerNorm}
  - {name: encoder.layer.0, owns: [encoder.layer.0, encoder.relative_attention_bias]}
  - {name: "encoder.layer.{i}", repeat: {i: [1, num_hidden_layers]}}

layouts:
  hf:
    rules:
      - {from: "{*}", to: "{*}"}
      # Untied, transformers 5 trains this one and leaves the other at zero.
      - {from: lm_head.bias, to: lm_head.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
      - &positions {to: embeddings.position_ids, ignore: a buffer that the model rebuilds}
  mindone:
    conventions: pt
    rules:
      - {from: "{*}", to: "{*}"}
      - {from: lm_head.bias, to: lm_head.decoder.bias, copy: accepted, when: not tie_word_embeddings}
      - *positions
  keras:
  oneflow:
