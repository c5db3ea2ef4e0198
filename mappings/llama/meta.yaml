# Meta's own code. mappings/ranks/meta.yaml says how it cuts a model among several files.
version: 1
library: Meta's code
framework: pt
format: torch
builder: none
heads: {causal-lm: {}}
folder: {weights: consolidated.00.pth}
config:
  file: params.json
  # Mistral's code has the same names, but no multiple_of.
  when: dim and n_layers and n_heads and multiple_of
  keep: false
  let: {usual_width: 8 * hidden_size // 3}
  write:
    {dim: "{hidden_size}", n_layers: "{num_hidden_layers}", n_heads: "{num_attention_heads}", n_kv_heads: "{key_heads}",
     vocab_size: "{vocab_size}", norm_eps: "{rms_norm_eps}", rope_theta: "{theta}", use_scaled_rope: "{rope_type == 'llama3'}",
     # The MLP's width is not stated, but rounded up to.
     multiple_of: "{intermediate_size}", ffn_dim_multiplier: "{intermediate_size / usual_width if usual_width > intermediate_size else null}"}
  read:
    architectures: "['LlamaForCausalLM']"
    vocab_size: "vocab_size if (vocab_size or 0) > 0 else null"  # -1 stands for the tokenizer's
    intermediate_size: ceil(floor((ffn_dim_multiplier or 1) * (8 * dim // 3)) / multiple_of) * multiple_of
    num_key_value_heads: n_kv_heads or n_heads
    rms_norm_eps: norm_eps or 1e-5
    rope_theta: rope_theta or (500000.0 if use_scaled_rope else 10000.0)
    # Those of Llama 3.1, Llama 3, Code Llama, Llama 2 and Llama 1. No result depends on it.
    max_position_embeddings: >-
      max_seq_len or (131072 if use_scaled_rope else 8192 if rope_theta == 500000 else 16384 if (rope_theta or 0) > 10000
      else 2048 if norm_eps == 1e-6 else 4096)
    rope_scaling: >-
      {'rope_type': 'llama3', 'factor': 8.0, 'low_freq_factor': 1.0, 'high_freq_factor': 4.0, 'original_max_position_embeddings': 8192}
      if use_scaled_rope else null
  keys: [max_seq_len, moe_args, vision_args, vision_chunk_size, quantization_args, lora_args, use_qk_norm]
  inert: [max_batch_size]
  refuse:
    - when: moe_args or vision_args or use_qk_norm or (vision_chunk_size or 0) > 0
      says: this is a Llama with experts, vision or norms of queries and keys, which no table has.
    - {when: quantization_args or lora_args, says: "Meta's quantised models are not read. Convert the model that it was made from."}
refuse:
  - {setting: attention_bias}
  - {setting: mlp_bias}
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
  - setting: rope_scaling
    when: >-
      scaling and scaling != {'rope_type': 'llama3', 'factor': 8, 'low_freq_factor': 1, 'high_freq_factor': 4,
      'original_max_position_embeddings': 8192}
differences:
  - when: "rope_type == 'llama3'"
    says: params.json does not state the factor of RoPE's scaling, which Meta's code fixes at 8. The Hub's configs of Llama 3.2's 1B and 3B have 32.
    remedy: For those, pass the Hub's config as --config.
    only_in_source: true
rules:
  - rename: {embed_tokens: tok_embeddings, norm: norm, lm_head: output}
  - {from: embed_tokens, to: output, copy: written, part: lm_head, when: tie_word_embeddings}
  - from: "layers.{i}."
    to: "layers.{i}."
    rename:
      {input_layernorm: attention_norm, post_attention_layernorm: ffn_norm, self_attn.v_proj: attention.wv, self_attn.o_proj: attention.wo,
       mlp.gate_proj: feed_forward.w1, mlp.up_proj: feed_forward.w3, mlp.down_proj: feed_forward.w2}
    rules:
      # Meta rotates neighbouring rows of a head, and transformers each row with that of the other half.
      - rename: {self_attn.q_proj: attention.wq, self_attn.k_proj: attention.wk}
        ops:
          - {reshape: {from: [-1], to: [-1, 2, head_size // 2]}}
          - {permute: [0, 2, 1, 3]}
          - {reshape: {from: [-1, head_size // 2, 2], to: [-1]}}
  - {to: [rope.freqs, "layers.{i}.attention.inner_attention.rope.freqs"], ignore: a buffer that the model rebuilds}
