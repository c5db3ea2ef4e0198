version: 1
family: bart

settings:
  {vocab_size: 50265, max_position_embeddings: 1024, d_model: 1024, encoder_layers: 12, decoder_layers: 12,
   encoder_attention_heads: 16, decoder_attention_heads: 16, encoder_ffn_dim: 4096, decoder_ffn_dim: 4096,
   activation_function: gelu, scale_embedding: false, tie_word_embeddings: true, dropout: 0.1, num_labels: 3,
   # A classifier reads its result at the end token. Given no ids of its own, the decoder begins with the start token.
   eos_token_id: null, decoder_start_token_id: 2}
required: [d_model, encoder_layers, decoder_layers, encoder_attention_heads, decoder_attention_heads]
may_be_zero: [decoder_start_token_id]
from_shapes: [vocab_size, encoder_ffn_dim, decoder_ffn_dim, num_labels]
derived:
  tanh_gelu: "activation_function in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
  positions: max_position_embeddings + 2  # the first two rows are never read
  end_token: 2 if eos_token_id == null else first(eos_token_id)
checks:
  - holds: d_model % encoder_attention_heads == 0 and d_model % decoder_attention_heads == 0
    says: "d_model {d_model} is not a multiple of encoder_attention_heads and decoder_attention_heads. Mend the config."
refuse:
  - {setting: activation_function, when: "activation_function not in ['gelu', 'relu', 'silu', 'swish'] and not tanh_gelu"}

parts:
  backbone:
    - {layer: embedding, name: shared, shape: [vocab_size, d_model]}
    # Where the head is not tied, transformers 5 ties nothing. The other libraries still have one embedding.
    - {layer: embedding, name: [encoder.embed_tokens, decoder.embed_tokens], shape: [vocab_size, d_model], when: not tie_word_embeddings}
    - {layer: embedding, name: encoder.embed_positions, shape: [positions, d_model]}
    - {layer: layer_norm, name: encoder.layernorm_embedding, shape: [d_model]}
    - name: "encoder.layers.{i}."
      repeat: {i: encoder_layers}
      layer: linear
      layers:
        - {name: self_attn., layers: &attention {name: [q_proj, k_proj, v_proj, out_proj], shape: [d_model, d_model]}}
        - {name: fc1, shape: [encoder_ffn_dim, d_model]}
        - {name: fc2, shape: [d_model, encoder_ffn_dim]}
        - {layer: layer_norm, name: [self_attn_layer_norm, final_layer_norm], shape: [d_model]}
    - {layer: embedding, name: decoder.embed_positions, shape: [positions, d_model]}
    - {layer: layer_norm, name: decoder.layernorm_embedding, shape: [d_model]}
    - name: "decoder.layers.{i}."
      repeat: {i: decoder_layers}
      layer: linear
      layers:
        - {name: self_attn., layers: *attention}
        - {name: encoder_attn., layers: *attention}
        - {name: fc1, shape: [decoder_ffn_dim, d_model]}
        - {name: fc2, shape: [d_model, decoder_ffn_dim]}
        - {layer: layer_norm, name: [self_attn_layer_norm, encoder_attn_layer_norm, final_layer_norm], shape: [d_model]}
  lm_head:
    - {layer: linear, name: lm_head, shape: [vocab_size, d_model], bias: false, when: not tie_word_embeddings}
    - {name: final_logits_bias, shape: [1, vocab_size]}
  classifier:
    - {layer: linear, name: classification_head.dense, shape: [d_model, d_model]}
    - {layer: linear, name: classification_head.out_proj, shape: [num_labels, d_model]}
  span: {layer: linear, name: qa_outputs, shape: [2, d_model]}
ties:
  encoder.embed_tokens.weight: {to: shared, when: tie_word_embeddings}
  decoder.embed_tokens.weight: {to: shared, when: tie_word_embeddings}
  lm_head.weight: {to: shared, part: lm_head, when: tie_word_embeddings}
defaults: {final_logits_bias: zeros}
heads:
  base: {outputs: output}
  seq2seq-lm: {parts: lm_head, outputs: lm_head}
  sequence-classification: {parts: classifier, outputs: classification_head}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings, last: "end_token if head == 'sequence-classification' else null"}
  attention_mask: {kind: mask, of: input_ids}
  # The other heads give the decoder the input's own ids, one place later.
  decoder_input_ids: {kind: tokens, below: vocab_size, longest: "min(9, max_position_embeddings)", when: "head in ['base', 'seq2seq-lm']"}
blocks:
  - {name: encoder.embeddings, input_of: encoder.layers.0, owns: [shared, encoder.embed_tokens, encoder.embed_positions, encoder.layernorm_embedding]}
  - {name: "encoder.layers.{i}", repeat: {i: encoder_layers}}
  - {name: decoder.embeddings, input_of: decoder.layers.0, owns: [decoder.embed_tokens, decoder.embed_positions, decoder.layernorm_embedding]}
  - {name: "decoder.layers.{i}", repeat: {i: decoder_layers}}

layouts:
  hf:
    prefix: model.
    config:
      inert: [activation_dropout, encoder_layerdrop, decoder_layerdrop,
        # Left in the Hub's configs by transformers 3. The family's name says which of these a model has.
        add_bias_logits, add_final_layer_norm, normalize_before, normalize_embedding, static_position_embeddings, extra_pos_embeddings,
        do_blenderbot_90_layernorm, classif_dropout, force_bos_token_to_be_generated]
      fixed: {hidden_size: "{d_model}", num_attention_heads: "{encoder_attention_heads}", num_hidden_layers: "{encoder_layers}"}
    rules:
      - {rename: {encoder.embed_tokens: shared, decoder.embed_tokens: shared}, copy: fallback}  # in transformers 4's files
      - {to: [encoder.version, decoder.version], ignore: a mark of fairseq's that no code reads}
  mindone:
    conventions: pt
    prefix: model.
    config: {fixed: {num_kv_shared_layers: null}}
    rules:
      - {from: [encoder.embed_tokens, decoder.embed_tokens], ignore: the same as shared}
      - {rename: {encoder.embed_tokens: encoder.embed_tokens, decoder.embed_tokens: decoder.embed_tokens}, copy: accepted}
      - {rename: {encoder.embed_tokens: shared, decoder.embed_tokens: shared}, copy: written}
    differences:
      - when: "head == 'seq2seq-lm'"
        says: mindone keeps final_logits_bias in a buffer, which load_param_into_net and save_pretrained pass over.
        remedy: Unless it is all zeros, as it usually is, load with from_pretrained or load_state_dict.
        only_in_output: true
  oneflow:
