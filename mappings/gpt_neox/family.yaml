version: 1
family: gpt_neox
model: GPTNeoX

settings:
  {vocab_size: 50432, hidden_size: 6144, intermediate_size: 24576, num_hidden_layers: 44, num_attention_heads: 64,
   max_position_embeddings: 2048, hidden_act: gelu, layer_norm_eps: 1e-5, use_parallel_residual: true, attention_bias: true,
   tie_word_embeddings: false,
   # transformers 4 has the first three; transformers 5 puts them in the fourth.
   rotary_pct: 0.25, rotary_emb_base: 10000.0, rope_scaling: null, rope_parameters: null}
required: [hidden_size, num_hidden_layers, num_attention_heads]
from_shapes: [vocab_size, intermediate_size]
derived:
  epsilon: layer_norm_eps
  tanh_gelu: "hidden_act in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
  rope: rope_scaling or rope_parameters
  rope_type: "rope.rope_type or rope.type or 'default'"
  scaling: "{'rope_type': rope_type, 'factor': rope.factor} if rope_type == 'linear' else null"
  theta: rope.rope_theta or rotary_emb_base
  rotary_share: rotary_pct if rope.partial_rotary_factor == null else rope.partial_rotary_factor
  rotary_size: hidden_size // num_attention_heads * rotary_share // 1
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
  - holds: rotary_share <= 1
    says: "rotary_pct (keras-hub's rotary_percentage) is {rotary_share}, which is more than all of a head. Mend the config."
refuse:
  - {setting: rope_type, when: "rope_type not in ['default', 'linear']"}
  - {setting: hidden_act, when: "hidden_act not in ['gelu', 'relu', 'silu', 'swish'] and not tanh_gelu"}

parts:
  backbone:
    - {layer: embedding, name: embed_in, shape: [vocab_size, hidden_size]}
    - name: "layers.{i}."
      repeat: {i: num_hidden_layers}
      layer: linear
      layers:
        - {layer: layer_norm, name: [input_layernorm, post_attention_layernorm], shape: [hidden_size]}
        # Head by head: its queries, its keys, its values.
        - {name: attention.query_key_value, shape: [3 * hidden_size, hidden_size], bias: attention_bias}
        - {name: attention.dense, shape: [hidden_size, hidden_size], bias: attention_bias}
        - {name: mlp.dense_h_to_4h, shape: [intermediate_size, hidden_size]}
        - {name: mlp.dense_4h_to_h, shape: [hidden_size, intermediate_size]}
    - {layer: layer_norm, name: final_layer_norm, shape: [hidden_size]}
  lm_head: {layer: linear, name: embed_out, shape: [vocab_size, hidden_size], bias: false, when: not tie_word_embeddings}
ties:
  embed_out.weight: {to: embed_in, part: lm_head, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  causal-lm: {parts: lm_head, outputs: embed_out}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embed_in, input_of: layers.0}
  - {name: "layers.{i}", repeat: {i: num_hidden_layers}}
  - {name: final_layer_norm}

layouts:
  hf:
    prefix: gpt_neox.
    # transformers 4 saves copies of rotary_pct and rotary_emb_base under these names, and no release reads them.
    drop: {config.fixed: partial_rotary_factor}
    config: {inert: [partial_rotary_factor, rope_theta], fixed: {is_causal: true, head_dim: null}}
    rules:
      to: ["layers.{i}.attention.bias", "layers.{i}.attention.masked_bias", "layers.{i}.attention.rotary_emb.inv_freq"]
      ignore: a buffer that the model rebuilds
  transformers5:  # the names in a live model, for its state_dict and load_state_dict
    extends: gpt_neox/hf
    default: false
    untied: embed_out.weight
    rules:
      - {from: embed_out, to: lm_head}
      - {from: embed_in, to: lm_head, copy: shared, part: lm_head, when: tie_word_embeddings}
  mindone:
    conventions: pt
    prefix: gpt_neox.
    # mindone passes over transformers 5's spelling without a word.
    config:
      drop: [rope_parameters, partial_rotary_factor, rope_theta]
      write: {rotary_pct: "{rotary_share}", rotary_emb_base: "{theta}", rope_scaling: "{scaling}"}
      fixed: {head_dim: null}
    differences:
      when: rope_parameters != null
      says: mindone ignores rope_parameters.
      remedy: State rotary_pct, rotary_emb_base and rope_scaling instead.
      only_in_source: true
    rules: {to: rotary_emb.inv_freq, ignore: a constant that the model rebuilds}
  paddle:
  oneflow:
