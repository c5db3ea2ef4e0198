version: 1
family: opt
model: OPT

settings:
  {vocab_size: 50272, hidden_size: 768, num_hidden_layers: 12, num_attention_heads: 12, ffn_dim: 3072, max_position_embeddings: 2048,
   word_embed_proj_dim: null, do_layer_norm_before: true, _remove_final_layer_norm: false, activation_function: relu,
   enable_bias: true, layer_norm_elementwise_affine: true, tie_word_embeddings: true, dropout: 0.1, num_labels: 2,
   pad_token_id: 1}  # a classifier reads the last token that is not this one
required: [hidden_size, num_hidden_layers, num_attention_heads]
nullable: [pad_token_id]
may_be_zero: [pad_token_id]
from_shapes: [vocab_size, ffn_dim, num_labels]
derived:
  epsilon: 1e-5
  word_embed_proj_dim: word_embed_proj_dim or hidden_size
  is_projected: word_embed_proj_dim != hidden_size
  has_last_norm: do_layer_norm_before and not _remove_final_layer_norm and layer_norm_elementwise_affine
  tanh_gelu: "activation_function in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
refuse: {setting: activation_function, when: "activation_function not in ['gelu', 'relu', 'silu', 'swish'] and not tanh_gelu"}

parts:
  backbone:
    - name: decoder.
      layers:
        - {layer: embedding, name: embed_tokens, shape: [vocab_size, word_embed_proj_dim]}
        # The first position is row 2.
        - {layer: embedding, name: embed_positions, shape: [max_position_embeddings + 2, hidden_size]}
        - {layer: linear, name: project_in, shape: [hidden_size, word_embed_proj_dim], bias: false, when: is_projected}
        - name: "layers.{i}."
          repeat: {i: num_hidden_layers}
          layers:
            - {layer: linear, name: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj, self_attn.out_proj], shape: [hidden_size, hidden_size], bias: enable_bias}
            - {layer: linear, name: fc1, shape: [ffn_dim, hidden_size], bias: enable_bias}
            - {layer: linear, name: fc2, shape: [hidden_size, ffn_dim], bias: enable_bias}
            - {layer: layer_norm, name: [self_attn_layer_norm, final_layer_norm], shape: [hidden_size], when: layer_norm_elementwise_affine}
        - {layer: layer_norm, name: final_layer_norm, shape: [hidden_size], when: has_last_norm}
        - {layer: linear, name: project_out, shape: [word_embed_proj_dim, hidden_size], bias: false, when: is_projected}
  lm_head: {layer: linear, name: lm_head, shape: [vocab_size, word_embed_proj_dim], bias: false, when: not tie_word_embeddings}
  classifier: {layer: linear, name: score, shape: [num_labels, word_embed_proj_dim], bias: false}
  span: {layer: linear, name: qa_outputs, shape: [2, word_embed_proj_dim]}
ties:
  lm_head.weight: {to: decoder.embed_tokens, part: lm_head, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  causal-lm: {parts: lm_head, outputs: lm_head}
  sequence-classification: {parts: classifier, outputs: score}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embeddings, input_of: decoder.layers.0, owns: [decoder.embed_tokens, decoder.embed_positions, decoder.project_in]}
  - {name: "decoder.layers.{i}", repeat: {i: num_hidden_layers}}
  - {name: decoder.final_layer_norm, when: has_last_norm}
  - {name: decoder.project_out, when: is_projected}

layouts:
  hf:
    prefix: model.
    config: {inert: &unread [layerdrop, activation_dropout, output_projection], fixed: {is_causal: true}}
  mindone: {conventions: pt, prefix: model., config: {inert: *unread}}
  oneflow:
