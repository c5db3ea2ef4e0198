version: 1
family: mistral
extends: llama
drop: {settings: [attention_bias, mlp_bias]}
settings: {intermediate_size: 14336, num_key_value_heads: 8, max_position_embeddings: 131072, sliding_window: 4096, pad_token_id: null}
nullable: [num_key_value_heads, sliding_window]
derived: {attention_bias: false, mlp_bias: false}

layouts:
  keras-hub:
    model: Mistral
    drop:
      refuse: head_dim
      config.write.config: [tie_word_embeddings, rope_frequency_adjustment_factor, rope_low_freq_factor, rope_high_freq_factor, rope_pretraining_sequence_length]
      config.read: [tie_word_embeddings, rope_scaling]
    config:
      when: class_name == base_class
      write: {config: {sliding_window: "{sliding_window}", head_dim: "{head_dim}"}}
      read: {architectures: "['MistralForCausalLM']"}
    rules: {from: norm, to: layers/mistral_layer_normalization}
    # Its backbone always holds a head of its own.
    refuse: [&plain_rope {setting: rope_type, when: "rope_type != 'default'"}, &untied {setting: tie_word_embeddings}, {setting: head, when: "head == 'base'"}]
  paddlenlp:
    refuse: [*plain_rope, *untied]
    differences:
      - &ignores_window {when: sliding_window and sliding_window < max_position_embeddings, remedy: "Keep each input to {sliding_window} tokens.",
          says: "This library ignores sliding_window, so its results differ from token {sliding_window + 1} on."}
      - {when: pad_token_id != null, says: "paddlenlp puts zeros in place of the embedding of token {pad_token_id}.", remedy: Use that token only under the mask.}
  mindone:
    differences: *ignores_window
    rules: {to: [rotary_emb.inv_freq, rotary_emb.original_inv_freq], ignore: a constant that the model rebuilds}
