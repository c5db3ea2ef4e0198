version: 1
family: llama
forward: llama

settings:
  {vocab_size: 32000, hidden_size: 4096, intermediate_size: 11008, num_hidden_layers: 32, num_attention_heads: 32,
   num_key_value_heads: null, head_dim: null, max_position_embeddings: 2048, hidden_act: silu, rms_norm_eps: 1e-6,
   tie_word_embeddings: false, attention_bias: false, mlp_bias: false,
   # transformers 4 has the first two; transformers 5 puts both in the third.
   rope_theta: 10000.0, rope_scaling: null, rope_parameters: null}
required: [hidden_size, num_hidden_layers, num_attention_heads]
from_shapes: [vocab_size, intermediate_size]
derived:
  epsilon: rms_norm_eps
  key_heads: num_key_value_heads or num_attention_heads
  head_size: head_dim or hidden_size // num_attention_heads
  rope: rope_scaling or rope_parameters
  theta: rope.rope_theta or rope_parameters.rope_theta or rope_theta
  rope_type: "rope.rope_type or rope.type or 'default'"
  llama3_scaling: >-
    {'rope_type': rope_type, 'factor': rope.factor, 'low_freq_factor': rope.low_freq_factor,
    'high_freq_factor': rope.high_freq_factor, 'original_max_position_embeddings': rope.original_max_position_embeddings}
  scaling: >-
    llama3_scaling if rope_type == 'llama3' else {'rope_type': rope_type, 'factor': rope.factor} if rope_type == 'linear' else null
  partial_rotary_factor: rope.partial_rotary_factor or 1
checks:
  - holds: num_attention_heads % key_heads == 0
    says: "num_attention_heads {num_attention_heads} is not a multiple of num_key_value_heads {key_heads}. Mend the config."
refuse:
  - {setting: rope_type, when: "rope_type not in ['default', 'linear', 'llama3']"}
  - {setting: partial_rotary_factor, when: partial_rotary_factor != 1}
  - {setting: hidden_act, when: "hidden_act not in ['silu', 'swish']"}

parts:
  backbone:
    - {layer: embedding, name: embed_tokens, shape: [vocab_size, hidden_size]}
    - name: "layers.{i}."
      repeat: {i: num_hidden_layers}
      layers:
        - {layer: rms_norm, name: input_layernorm, shape: [hidden_size]}
        - {layer: linear, name: self_attn.q_proj, shape: [num_attention_heads * head_size, hidden_size], bias: attention_bias}
        - {layer: linear, name: [self_attn.k_proj, self_attn.v_proj], shape: [key_heads * head_size, hidden_size], bias: attention_bias}
        - {layer: linear, name: self_attn.o_proj, shape: [hidden_size, num_attention_heads * head_size], bias: attention_bias}
        - {layer: rms_norm, name: post_attention_layernorm, shape: [hidden_size]}
        - {layer: linear, name: [mlp.gate_proj, mlp.up_proj], shape: [intermediate_size, hidden_size], bias: mlp_bias}
        - {layer: linear, name: mlp.down_proj, shape: [hidden_size, intermediate_size], bias: mlp_bias}
    - {layer: rms_norm, name: norm, shape: [hidden_size]}
  lm_head: {layer: linear, name: lm_head, shape: [vocab_size, hidden_size], bias: false, when: not tie_word_embeddings}
ties:
  lm_head.weight: {to: embed_tokens, part: lm_head, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  causal-lm: {parts: lm_head, outputs: lm_head}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embed_tokens, input_of: layers.0}
  - {name: "layers.{i}", repeat: {i: num_hidden_layers}}
  - {name: norm}

layouts:
  hf:
    prefix: model.
    config: {inert: is_llama_config, fixed: {is_causal: true, rope_interleaved: false}}
    rules: {to: [rotary_emb.inv_freq, "layers.{i}.self_attn.rotary_emb.inv_freq"], ignore: a buffer that the model rebuilds}
  mindone:
    conventions: pt
    prefix: model.
    # mindone passes over transformers 5's spelling without a word.
    config: {drop: [rope_parameters], write: {rope_theta: "{theta}", rope_scaling: "{scaling}"}}
    differences:
      when: rope_parameters != null and (theta != rope_theta or scaling and not rope_scaling)
      says: mindone ignores rope_parameters.
      remedy: State rope_theta and rope_scaling instead.
      only_in_source: true
  oneflow:
not_inherited: [meta, mindformers, paddleformers]
