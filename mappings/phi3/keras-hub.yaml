version: 1
config:
  let: {is_long: "rope_type == 'longrope'"}
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_query_heads: "{num_attention_heads}",
       num_key_value_heads: "{key_heads}", hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}",
       layer_norm_epsilon: "{rms_norm_eps}", max_sequence_length: "{max_position_embeddings}",
       pretraining_sequence_length: "{original_max_position_embeddings}", rope_max_wavelength: "{theta}",
       rope_scaling_type: "{'su' if is_long else null}", rope_scaling_short_factor: "{rope.short_factor if is_long else null}",
       rope_scaling_long_factor: "{rope.long_factor if is_long else null}"}
  read:
    architectures: "['Phi3ForCausalLM']"
    num_key_value_heads: config.num_key_value_heads
    rms_norm_eps: config.layer_norm_epsilon or 1e-6
    rope_theta: config.rope_max_wavelength
    rope_scaling: >-
      config.rope_scaling_type and {'type': 'longrope', 'short_factor': config.rope_scaling_short_factor, 'long_factor': config.rope_scaling_long_factor}
    # transformers fails if its default lies outside the vocabulary.
    pad_token_id: 32000 if (config.vocabulary_size or 0) > 32000 else null
refuse:
  - {setting: partial_rotary_factor, when: partial_rotary_factor != 1}
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
  # It works out LongRoPE's factor from the two lengths.
  - setting: rope
    when: "rope.attention_factor != null or rope.factor not in [null, max_position_embeddings / original_max_position_embeddings]"
  # Its backbone always holds a head of its own.
  - {setting: tie_word_embeddings}
  - {setting: head, when: "head == 'base'"}
differences:
  when: sliding_window and sliding_window < max_position_embeddings
  says: keras-hub ignores sliding_window, so its results differ from token {sliding_window + 1} on.
  remedy: Keep each input to {sliding_window} tokens.
rules:
  - rename: {embed_tokens: layers/reversible_embedding, norm: layers/phi3_layer_norm}
  - from: "layers.{i}."
    to: "layers/phi3_decoder{i:suffix}/"
    rename: {input_layernorm: pre_attention_layernorm, post_attention_layernorm: post_attention_layernorm, mlp.down_proj: feedforward_output_dense}
    rules:
      - from: self_attn.qkv_proj
        to: [attention/query_dense, attention/key_dense, attention/value_dense]
        as: linear_to_heads_of_size
        with: {size: head_size}
        ops: [{split: {ratio: [num_attention_heads, key_heads, key_heads]}}]
      - {from: self_attn.o_proj, to: attention/output_dense, as: linear_from_heads, with: {heads: num_attention_heads}}
      - {from: mlp.gate_up_proj, to: [feedforward_gate_dense, feedforward_intermediate_dense], ops: [{split: {axis: 0}}]}
  - {from: lm_head, to: layers/reversible_embedding, as: reverse_embedding, part: backbone}
layers:
  # The three parts of one projection have different numbers of heads.
  linear_to_heads_of_size:
    weight: {name: vars/0, ops: [{permute: [1, 0]}, {reshape: {axis: 1, from: [-1], to: [-1, size]}}]}
