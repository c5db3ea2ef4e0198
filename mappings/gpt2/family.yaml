version: 1
family: gpt2
model: GPT2
forward: gpt2

settings:
  {vocab_size: 50257, n_positions: 1024, n_embd: 768, n_layer: 12, n_head: 12, n_inner: null,
   activation_function: gelu_new, layer_norm_epsilon: 1e-5, resid_pdrop: 0.1, attn_pdrop: 0.1,
   tie_word_embeddings: true, scale_attn_weights: true, scale_attn_by_inverse_layer_idx: false,
   add_cross_attention: false, bos_token_id: null, eos_token_id: null}
required: [n_embd, n_layer, n_head]
from_shapes: [vocab_size, n_positions]
derived:
  epsilon: layer_norm_epsilon
  inner: n_inner or 4 * n_embd
  tanh_gelu: "activation_function in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
checks:
  - {holds: n_embd % n_head == 0, says: "n_embd {n_embd} is not a multiple of n_head {n_head}. Mend the config."}
refuse:
  - {setting: scale_attn_weights, when: not scale_attn_weights}
  - {setting: scale_attn_by_inverse_layer_idx}
  - {setting: add_cross_attention}
  - {setting: activation_function, when: "activation_function not in ['gelu', 'relu', 'silu', 'swish'] and not tanh_gelu"}

parts:
  backbone:
    - {layer: embedding, name: wte, shape: [vocab_size, n_embd]}
    - {layer: embedding, name: wpe, shape: [n_positions, n_embd]}
    - name: "h.{i}."
      repeat: {i: n_layer}
      layers:
        - {layer: layer_norm, name: ln_1, shape: [n_embd]}
        - {layer: transposed_linear, name: attn.c_attn, shape: [n_embd, 3 * n_embd]}
        - {layer: transposed_linear, name: attn.c_proj, shape: [n_embd, n_embd]}
        - {layer: layer_norm, name: ln_2, shape: [n_embd]}
        - {layer: transposed_linear, name: mlp.c_fc, shape: [n_embd, inner]}
        - {layer: transposed_linear, name: mlp.c_proj, shape: [inner, n_embd]}
    - {layer: layer_norm, name: ln_f, shape: [n_embd]}
  lm_head: {layer: linear, name: lm_head, shape: [vocab_size, n_embd], bias: false, when: not tie_word_embeddings}
ties:
  lm_head.weight: {to: wte, part: lm_head, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  causal-lm: {parts: lm_head, outputs: lm_head}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: n_positions}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embeddings, input_of: h.0, owns: [wte, wpe]}
  - {name: "h.{i}", repeat: {i: n_layer}}
  - {name: ln_f}

layouts:
  hf:
    prefix: transformer.
    config:
      inert: [embd_pdrop, reorder_and_upcast_attn, n_ctx, n_special, predict_special_tokens]
      fixed: {is_causal: true, hidden_size: "{n_embd}", max_position_embeddings: "{n_positions}", num_attention_heads: "{n_head}", num_hidden_layers: "{n_layer}"}
    heads: &heads {causal-lm: "{Model}LMHeadModel"}
    rules: {to: ["h.{i}.attn.bias", "h.{i}.attn.masked_bias"], ignore: a mask that the model rebuilds}
  mindone: {prefix: transformer., heads: *heads}
  oneflow:
