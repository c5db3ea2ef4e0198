version: 1
model: GPT
config:
  when: "model_type == 'gpt'"
  keep: false
  write:
    model_type: gpt
    vocab_size: "{vocab_size}"
    max_position_embeddings: "{n_positions}"
    hidden_size: "{n_embd}"
    num_hidden_layers: "{n_layer}"
    num_attention_heads: "{n_head}"
    intermediate_size: "{inner}"  # without it paddlenlp takes 3072, whatever the width
    hidden_dropout_prob: "{resid_pdrop}"
    attention_probs_dropout_prob: "{attn_pdrop}"
    bos_token_id: "{bos_token_id}"
    eos_token_id: "{eos_token_id}"
  read: {architectures: architectures, n_inner: "null if intermediate_size == 4 * (hidden_size or 0) else intermediate_size"}
  switches: {fuse_attention_qkv: {shown_by: qkv_proj}}
  inert: [fuse_attention_ffn, type_vocab_size, layer_norm_eps, eol_token_id, num_partitions, fused_softmax_with_triangular, use_dualpipev, pruned_heads, tie_encoder_decoder]
  fixed: {normalize_before: true, hidden_activation: gelu, hidden_act: &gelu [gelu, gelu_new], activation_function: *gelu, scale_qk_coeff: 1}
refuse:
  - {setting: activation_function, when: not tanh_gelu}
  - {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
differences:
  - when: layer_norm_epsilon != 1e-5
    says: paddlenlp fixes layer norm's epsilon at 1e-05; the config asks for {layer_norm_epsilon}.
    remedy: Use MODEL_CLASSES["pd"], or set each LayerNorm's _epsilon.
    correction: epsilon
rules:
  - rename: {wte: embeddings.word_embeddings, wpe: embeddings.position_embeddings, ln_f: decoder.norm}
  - from: "h.{i}."
    to: "decoder.layers.{i}."
    rename: {ln_1: norm1, ln_2: norm2}
    rules:
      - from: attn.c_attn
        to: self_attn.qkv_proj
        as: linear
        when: fuse_attention_qkv  # head by head
        ops:
          weight: [&by_part {reshape: {from: [-1], to: [3, n_head, -1]}}, {permute: [1, 0, 2, 3]}, &by_head {reshape: {from: [n_head, 3, -1], to: [-1]}}]
          bias: [*by_part, {permute: [1, 0, 2]}, *by_head]
      - {from: attn.c_attn, to: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj], as: linear, ops: [{split: {axis: 0}}]}
      - {as: linear, rename: {attn.c_proj: self_attn.out_proj, mlp.c_fc: linear1, mlp.c_proj: linear2}}
  - {from: lm_head, ignore: paddlenlp ties the head to the embedding}
