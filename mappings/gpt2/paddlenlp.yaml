version: 1
extends: libraries/paddlenlp
family: gpt2
prefix: gpt.
heads:
  base: paddlenlp.transformers.GPTModel
  causal-lm: paddlenlp.transformers.GPTForCausalLM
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
  read:
    architectures: architectures
    n_inner: "null if intermediate_size == 4 * (hidden_size or 0) else intermediate_size"
  refuse:
    - {when: normalize_before == false, says: "normalize_before is false, which GPT-2 cannot express."}
    - {when: "hidden_activation not in [null, 'gelu']", says: "hidden_activation is not gelu, which is not translated."}
refuse:
  - {setting: activation_function, when: not tanh_gelu}
  - {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
differences:
  - when: layer_norm_epsilon != 1e-5
    says: paddlenlp fixes layer norm's epsilon at 1e-05; the config asks for {layer_norm_epsilon}.
    remedy: Use MODEL_CLASSES["pd"], or set each LayerNorm's _epsilon.
    correction: epsilon
rules:
  - {layer: embedding, from: wte, to: embeddings.word_embeddings}
  - {layer: embedding, from: wpe, to: embeddings.position_embeddings}
  - from: "h.{i}."
    to: "decoder.layers.{i}."
    rules:
      - {from: ln_1, to: norm1}
      - {from: attn.c_attn, to: [self_attn.q_proj, self_attn.k_proj, self_attn.v_proj], as: linear, ops: [{split: {axis: 0}}]}
      - {from: attn.c_proj, to: self_attn.out_proj, as: linear}
      - {from: ln_2, to: norm2}
      - {from: mlp.c_fc, to: linear1, as: linear}
      - {from: mlp.c_proj, to: linear2, as: linear}
  - {from: ln_f, to: decoder.norm}
  - {from: lm_head, ignore: paddlenlp ties the head to the embedding}
  - {from: wte, to: lm_head, copy: written, part: lm_head}
