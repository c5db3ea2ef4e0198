# Made by `make orders`, from the library's own classes.
version: 1
families:
  albert:
    members:
      .: [embeddings encoder pooler, transformer classifier, transformer predictions sop_classifier, transformer qa_outputs]
      albert_layer_groups: ['*']
      albert_layers: ['*']
      albert_layers*: [full_layer_layer_norm attention ffn ffn_output]
      attention: [query key value dense layer_norm]
      classifier: [weight bias]
      decoder: [weight bias]
      dense: [weight bias]
      embedding_hidden_mapping_in: [weight bias]
      embeddings: [word_embeddings position_embeddings token_type_embeddings layer_norm]
      encoder: [embedding_hidden_mapping_in albert_layer_groups]
      ffn: [weight bias]
      ffn_output: [weight bias]
      full_layer_layer_norm: [weight bias]
      key: [weight bias]
      layer_norm: [weight bias]
      pooler: [weight bias]
      predictions: [bias layer_norm dense decoder]
      qa_outputs: [weight bias]
      query: [weight bias]
      transformer: [embeddings encoder pooler]
      value: [weight bias]
    buffers: [embeddings.position_ids]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0,
      embedding_hidden_mapping_in.bias: linear.b_0, embedding_hidden_mapping_in.weight: linear.w_0, ffn.bias: linear.b_0,
      ffn.weight: linear.w_0, ffn_output.bias: linear.b_0, ffn_output.weight: linear.w_0, full_layer_layer_norm.bias: layer_norm.b_0,
      full_layer_layer_norm.weight: layer_norm.w_0, key.bias: linear.b_0, key.weight: linear.w_0, layer_norm.bias: layer_norm.b_0,
      layer_norm.weight: layer_norm.w_0, pooler.bias: linear.b_0, pooler.weight: linear.w_0, position_embeddings.weight: embedding.w_0,
      predictions.bias: linear+.b_0, qa_outputs.bias: linear.b_0, qa_outputs.weight: linear.w_0, query.bias: linear.b_0, query.weight: linear.w_0,
      token_type_embeddings.weight: embedding.w_0, value.bias: linear.b_0, value.weight: linear.w_0, word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      masked-lm: [decoder.bias, decoder.weight]
      pre-training: [decoder.bias]
      sequence-classification: []
      token-classification: []
      question-answering: []
  bart:
    members:
      .: [bart classifier, lm_head_weight bart, shared encoder decoder]
      bart: [shared encoder decoder]
      classifier: [dense out_proj, weight bias]
      cross_attn: [q_proj k_proj v_proj out_proj]
      decoder: [embed_tokens decoder_embed_positions decoder_layernorm_embedding decoder]
      decoder_layernorm_embedding: [weight bias]
      dense: [weight bias]
      encoder: [embed_tokens encoder_embed_positions encoder_layernorm_embedding encoder]
      encoder_layernorm_embedding: [weight bias]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn cross_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    buffers: [final_logits_bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, decoder_embed_positions.weight: bart_learned_positional_embedding.w_0,
      decoder_layernorm_embedding.bias: layer_norm.b_0, decoder_layernorm_embedding.weight: layer_norm.w_0, dense.bias: linear.b_0,
      dense.weight: linear.w_0, encoder_embed_positions.weight: bart_learned_positional_embedding.w_0, encoder_layernorm_embedding.bias: layer_norm.b_0,
      encoder_layernorm_embedding.weight: layer_norm.w_0, k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, linear.bias: linear.b_0,
      linear.weight: linear.w_0, lm_head_weight: bart_for_conditional_generation.w_0, norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0,
      out_proj.bias: linear.b_0, out_proj.weight: linear.w_0, q_proj.bias: linear.b_0, q_proj.weight: linear.w_0, shared.weight: embedding.w_0,
      v_proj.bias: linear.b_0, v_proj.weight: linear.w_0}
    tied:
      seq2seq-lm: [embed_tokens.weight]
      sequence-classification: [embed_tokens.weight]
      question-answering: [embed_tokens.weight]
      base: [embed_tokens.weight]
  bert:
    members:
      .: [bert classifier, bert cls, embeddings encoder pooler]
      bert: [embeddings encoder pooler]
      classifier: [weight bias]
      cls: [predictions seq_relationship]
      decoder: [weight bias]
      dense: [weight bias]
      embeddings: [word_embeddings position_embeddings token_type_embeddings layer_norm]
      k_proj: [weight bias]
      layer_norm: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      predictions: [decoder_bias transform layer_norm decoder]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      seq_relationship: [weight bias]
      transform: [weight bias]
      v_proj: [weight bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0,
      k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, layer_norm.bias: layer_norm.b_0, layer_norm.weight: layer_norm.w_0,
      linear.bias: linear.b_0, linear.weight: linear.w_0, norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0, out_proj.bias: linear.b_0,
      out_proj.weight: linear.w_0, position_embeddings.weight: embedding.w_0, predictions.decoder_bias: linear+.b_0, q_proj.bias: linear.b_0,
      q_proj.weight: linear.w_0, seq_relationship.bias: linear.b_0, seq_relationship.weight: linear.w_0, token_type_embeddings.weight: embedding.w_0,
      transform.bias: linear.b_0, transform.weight: linear.w_0, v_proj.bias: linear.b_0, v_proj.weight: linear.w_0, word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      masked-lm: [decoder.bias, decoder.weight]
      pre-training: [decoder.bias, decoder.weight]
      sequence-classification: []
      token-classification: []
      question-answering: []
  bloom:
    members:
      .: [bloom classifier, bloom lm_head, bloom score, word_embeddings word_embeddings_layernorm h ln_f]
      bloom: [word_embeddings word_embeddings_layernorm h ln_f]
      classifier: [weight bias]
      dense: [weight bias]
      dense_4h_to_h: [weight bias]
      dense_h_to_4h: [weight bias]
      h: ['*']
      h*: [input_layernorm self_attention post_attention_layernorm mlp]
      input_layernorm: [weight bias]
      ln_f: [weight bias]
      mlp: [dense_h_to_4h dense_4h_to_h]
      post_attention_layernorm: [weight bias]
      query_key_value: [weight bias]
      self_attention: [query_key_value dense]
      word_embeddings_layernorm: [weight bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0,
      dense_4h_to_h.bias: linear.b_0, dense_4h_to_h.weight: linear.w_0, dense_h_to_4h.bias: linear.b_0, dense_h_to_4h.weight: linear.w_0,
      input_layernorm.bias: layer_norm.b_0, input_layernorm.weight: layer_norm.w_0, ln_f.bias: layer_norm.b_0, ln_f.weight: layer_norm.w_0,
      post_attention_layernorm.bias: layer_norm.b_0, post_attention_layernorm.weight: layer_norm.w_0, query_key_value.bias: linear.b_0,
      query_key_value.weight: linear.w_0, score.weight: linear.w_0, word_embeddings.weight: embedding.w_0, word_embeddings_layernorm.bias: layer_norm.b_0,
      word_embeddings_layernorm.weight: layer_norm.w_0}
    tied:
      causal-lm: [lm_head.decoder_weight]
      base: []
      sequence-classification: []
      token-classification: []
  clip:
    members:
      .: [vision_projection text_projection logit_scale text_model vision_model]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      ln_final: [weight bias]
      ln_post: [weight bias]
      ln_pre: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      text_model: [token_embedding positional_embedding transformer ln_final]
      v_proj: [weight bias]
      vision_model: [class_embedding conv* positional_embedding ln_pre transformer ln_post]
    tied:
      base: []
  deberta-v2:
    members:
      .: [deberta pooler classifier, deberta qa_outputs, embeddings encoder]
      LayerNorm: [weight bias]
      attention: [self output]
      classifier: [weight bias]
      conv: [conv LayerNorm, weight bias]
      deberta: [embeddings encoder]
      dense: [weight bias]
      embeddings: [position_embeddings word_embeddings token_type_embeddings embed_proj LayerNorm]
      encoder: [layer rel_embeddings LayerNorm conv]
      key_proj: [weight bias]
      layer: ['*']
      layer*: [attention intermediate output]
      output: [dense LayerNorm]
      pos_key_proj: [weight bias]
      pos_query_proj: [weight bias]
      qa_outputs: [weight bias]
      query_proj: [weight bias]
      self: [query_proj key_proj value_proj pos_key_proj pos_query_proj]
      value_proj: [weight bias]
    internal_names: {LayerNorm.bias: layer_norm.b_0, LayerNorm.weight: layer_norm.w_0, classifier.bias: linear.b_0, classifier.weight: linear.w_0,
      conv.bias: conv1d.b_0, conv.weight: conv1d.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0, embed_proj.weight: linear.w_0,
      key_proj.bias: linear.b_0, key_proj.weight: linear.w_0, pos_key_proj.bias: linear.b_0, pos_key_proj.weight: linear.w_0,
      pos_query_proj.bias: linear.b_0, pos_query_proj.weight: linear.w_0, position_embeddings.weight: embedding.w_0, qa_outputs.bias: linear.b_0,
      qa_outputs.weight: linear.w_0, query_proj.bias: linear.b_0, query_proj.weight: linear.w_0, rel_embeddings.weight: embedding.w_0,
      token_type_embeddings.weight: embedding.w_0, value_proj.bias: linear.b_0, value_proj.weight: linear.w_0, word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      sequence-classification: []
      token-classification: []
      question-answering: []
  distilbert:
    members:
      .: [distilbert pre_classifier classifier, distilbert vocab_transform vocab_layer_norm vocab_projector, embeddings encoder]
      classifier: [weight bias]
      distilbert: [embeddings encoder]
      embeddings: [word_embeddings position_embeddings layer_norm]
      k_proj: [weight bias]
      layer_norm: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      pre_classifier: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
      vocab_layer_norm: [weight bias]
      vocab_projector: [weight bias]
      vocab_transform: [weight bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, k_proj.bias: linear.b_0, k_proj.weight: linear.w_0,
      layer_norm.bias: layer_norm.b_0, layer_norm.weight: layer_norm.w_0, linear.bias: linear.b_0, linear.weight: linear.w_0,
      norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0, out_proj.bias: linear.b_0, out_proj.weight: linear.w_0, position_embeddings.weight: embedding.w_0,
      pre_classifier.bias: linear.b_0, pre_classifier.weight: linear.w_0, q_proj.bias: linear.b_0, q_proj.weight: linear.w_0,
      v_proj.bias: linear.b_0, v_proj.weight: linear.w_0, vocab_layer_norm.bias: layer_norm.b_0, vocab_layer_norm.weight: layer_norm.w_0,
      vocab_projector.bias: linear.b_0, vocab_projector.weight: linear.w_0, vocab_transform.bias: linear.b_0, vocab_transform.weight: linear.w_0,
      word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      masked-lm: []
      sequence-classification: []
      token-classification: []
      question-answering: []
  electra:
    members:
      .: [electra classifier, electra discriminator_predictions, embeddings embeddings_project encoder, generator_lm_head_bias
          electra generator_predictions]
      classifier: [dense out_proj, weight bias]
      dense: [weight bias]
      dense_prediction: [weight bias]
      discriminator_predictions: [dense dense_prediction]
      electra: [embeddings embeddings_project encoder]
      embeddings: [word_embeddings position_embeddings token_type_embeddings layer_norm]
      embeddings_project: [weight bias]
      generator_predictions: [layer_norm dense]
      k_proj: [weight bias]
      layer_norm: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0,
      dense_prediction.bias: linear.b_0, dense_prediction.weight: linear.w_0, embeddings_project.bias: linear.b_0, embeddings_project.weight: linear.w_0,
      generator_lm_head_bias: electra_generator.b_0, k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, layer_norm.bias: layer_norm.b_0,
      layer_norm.weight: layer_norm.w_0, linear.bias: linear.b_0, linear.weight: linear.w_0, norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0,
      out_proj.bias: linear.b_0, out_proj.weight: linear.w_0, position_embeddings.weight: embedding.w_0, q_proj.bias: linear.b_0,
      q_proj.weight: linear.w_0, token_type_embeddings.weight: embedding.w_0, v_proj.bias: linear.b_0, v_proj.weight: linear.w_0,
      word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      masked-lm: []
      pre-training: []
      sequence-classification: []
      token-classification: []
      question-answering: []
  ernie:
    members:
      .: [embeddings encoder pooler, ernie classifier, ernie cls]
      classifier: [weight bias]
      cls: [predictions seq_relationship]
      decoder: [weight bias]
      dense: [weight bias]
      embeddings: [word_embeddings position_embeddings token_type_embeddings task_type_embeddings layer_norm]
      ernie: [embeddings encoder pooler]
      k_proj: [weight bias]
      layer_norm: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      predictions: [decoder_bias transform layer_norm decoder]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      seq_relationship: [weight bias]
      transform: [weight bias]
      v_proj: [weight bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0,
      k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, layer_norm.bias: layer_norm.b_0, layer_norm.weight: layer_norm.w_0,
      linear.bias: linear.b_0, linear.weight: linear.w_0, norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0, out_proj.bias: linear.b_0,
      out_proj.weight: linear.w_0, position_embeddings.weight: embedding.w_0, predictions.decoder_bias: linear+.b_0, q_proj.bias: linear.b_0,
      q_proj.weight: linear.w_0, seq_relationship.bias: linear.b_0, seq_relationship.weight: linear.w_0, task_type_embeddings.weight: embedding.w_0,
      token_type_embeddings.weight: embedding.w_0, transform.bias: linear.b_0, transform.weight: linear.w_0, v_proj.bias: linear.b_0,
      v_proj.weight: linear.w_0, word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      masked-lm: [decoder.bias, decoder.weight]
      pre-training: [decoder.bias, decoder.weight]
      sequence-classification: []
      token-classification: []
      question-answering: []
  gemma:
    members:
      .: [embed_tokens layers norm, lm_head gemma]
      gemma: [embed_tokens layers norm]
      layers: ['*']
      layers*: [self_attn mlp input_layernorm post_attention_layernorm]
      mlp: [gate_proj up_proj down_proj]
      self_attn: [q_proj k_proj v_proj o_proj]
    internal_names: {down_proj.weight: linear.w_0, embed_tokens.weight: embedding.w_0, gate_proj.weight: linear.w_0, input_layernorm.weight: create_parameter.w_0,
      k_proj.weight: linear.w_0, norm.weight: create_parameter.w_0, o_proj.weight: linear.w_0, post_attention_layernorm.weight: create_parameter.w_0,
      q_proj.weight: linear.w_0, up_proj.weight: linear.w_0, v_proj.weight: linear.w_0}
    tied:
      causal-lm: [embed_tokens.weight]
      base: []
  gpt2:
    members:
      .: [embeddings decoder, gpt lm_head]
      decoder: [layers norm]
      embeddings: [word_embeddings position_embeddings]
      gpt: [embeddings decoder]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    internal_names: {k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, linear.bias: linear.b_0, linear.weight: linear.w_0,
      norm.bias: gpt_layer_norm.b_0, norm.weight: gpt_layer_norm.w_0, out_proj.bias: linear.b_0, out_proj.weight: linear.w_0,
      position_embeddings.weight: embedding.w_0, q_proj.bias: linear.b_0, q_proj.weight: linear.w_0, v_proj.bias: linear.b_0,
      v_proj.weight: linear.w_0, word_embeddings.weight: embedding.w_0}
    tied:
      causal-lm: [lm_head.weight]
      base: []
  llama:
    members:
      .: [embed_tokens layers norm, llama lm_head]
      layers: ['*']
      layers*: [self_attn mlp input_layernorm post_attention_layernorm]
      llama: [embed_tokens layers norm]
      mlp: [gate_proj up_proj down_proj]
      self_attn: [q_proj k_proj v_proj o_proj]
    internal_names: {down_proj.weight: linear.w_0, embed_tokens.weight: embedding.w_0, gate_proj.weight: linear.w_0, input_layernorm.weight: create_parameter.w_0,
      k_proj.weight: linear.w_0, lm_head.weight: llama_lm_head.w_0, norm.weight: create_parameter.w_0, o_proj.weight: linear.w_0,
      post_attention_layernorm.weight: create_parameter.w_0, q_proj.weight: linear.w_0, up_proj.weight: linear.w_0, v_proj.weight: linear.w_0}
    tied:
      causal-lm: [lm_head.weight]
      base: []
  mbart:
    members:
      .: [lm_head_weight mbart, mbart classifier]
      classifier: [dense out_proj, weight bias]
      cross_attn: [q_proj k_proj v_proj out_proj]
      decoder: [embed_tokens decoder_embed_positions decoder_layernorm_embedding decoder, layers norm]
      decoder_layernorm_embedding: [weight bias]
      dense: [weight bias]
      encoder: [embed_tokens encoder_embed_positions encoder_layernorm_embedding encoder, layers norm]
      encoder_layernorm_embedding: [weight bias]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn cross_attn linear* norm*]
      linear: [weight bias]
      mbart: [shared encoder decoder]
      norm: [weight bias]
      out_proj: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    buffers: [final_logits_bias]
    tied:
      seq2seq-lm: [embed_tokens.weight]
      sequence-classification: [embed_tokens.weight]
      question-answering: [embed_tokens.weight]
  mistral:
    members:
      .: [embed_tokens layers norm, mistral lm_head]
      layers: ['*']
      layers*: [self_attn mlp input_layernorm post_attention_layernorm]
      mistral: [embed_tokens layers norm]
      mlp: [gate_proj up_proj down_proj]
      self_attn: [q_proj k_proj v_proj o_proj]
    internal_names: {down_proj.weight: linear.w_0, embed_tokens.weight: embedding.w_0, gate_proj.weight: linear.w_0, input_layernorm.weight: create_parameter.w_0,
      k_proj.weight: linear.w_0, lm_head.weight: mistral_lm_head.w_0, norm.weight: create_parameter.w_0, o_proj.weight: linear.w_0,
      post_attention_layernorm.weight: create_parameter.w_0, q_proj.weight: linear.w_0, up_proj.weight: linear.w_0, v_proj.weight: linear.w_0}
    tied:
      causal-lm: []
      base: []
  mixtral:
    members:
      .: [embed_tokens layers norm, mixtral lm_head]
      block_sparse_moe: [gate experts]
      experts: ['*']
      experts*: [w*]
      layers: ['*']
      layers*: [self_attn block_sparse_moe input_layernorm post_attention_layernorm]
      mixtral: [embed_tokens layers norm]
      self_attn: [q_proj k_proj v_proj o_proj]
    internal_names: {embed_tokens.weight: embedding.w_0, gate.weight: linear.w_0, input_layernorm.weight: create_parameter.w_0,
      k_proj.weight: linear.w_0, lm_head.weight: mixtral_lm_head.w_0, norm.weight: create_parameter.w_0, o_proj.weight: linear.w_0,
      post_attention_layernorm.weight: create_parameter.w_0, q_proj.weight: linear.w_0, v_proj.weight: linear.w_0, w.weight: linear.w_0}
    tied:
      causal-lm: []
      base: []
  mpnet:
    members:
      .: [embeddings encoder pooler, mpnet classifier, mpnet lm_head, mpnet qa_outputs]
      attention: [q k v o layer_norm]
      classifier: [weight bias]
      dense: [weight bias]
      embeddings: [word_embeddings position_embeddings layer_norm]
      encoder: [layer relative_attention_bias]
      ffn: [weight bias]
      ffn_output: [weight bias]
      k: [weight bias]
      layer: ['*']
      layer*: [attention ffn ffn_output layer_norm]
      layer_norm: [weight bias]
      lm_head: [decoder_weight decoder_bias dense layer_norm]
      mpnet: [embeddings encoder pooler]
      o: [weight bias]
      q: [weight bias]
      qa_outputs: [weight bias]
      v: [weight bias]
    tied:
      base: []
      masked-lm: [lm_head.decoder_weight]
      sequence-classification: []
      token-classification: []
      question-answering: []
  mt5:
    members:
      .: [mt* lm_head, shared encoder decoder]
      DenseReluDense: [wi wo, wi* wo]
      EncDecAttention: [q k v o]
      SelfAttention: [q k v o relative_attention_bias]
      block: ['*']
      decoder: [embed_tokens block final_layer_norm]
      encoder: [embed_tokens block final_layer_norm]
      layer: ['*']
      layer*: [DenseReluDense layer_norm, EncDecAttention layer_norm, SelfAttention layer_norm]
      mt: [shared encoder decoder]
    internal_names: {final_layer_norm.weight: mt5_layer_norm.w_0, k.weight: linear.w_0, layer_norm.weight: mt5_layer_norm.w_0,
      lm_head.weight: linear.w_0, o.weight: linear.w_0, q.weight: linear.w_0, relative_attention_bias.weight: embedding.w_0,
      shared.weight: embedding.w_0, v.weight: linear.w_0, wi.weight: linear.w_0, wo.weight: linear.w_0}
    tied:
      seq2seq-lm: [embed_tokens.weight]
      base: [embed_tokens.weight]
      encoder: [embed_tokens.weight]
  opt:
    members:
      .: [embeddings decoder, opt lm_head]
      decoder: [layers final_layer_norm, project_out layers]
      embeddings: [word_embeddings project_in position_embeddings]
      final_layer_norm: [weight bias]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      opt: [embeddings decoder]
      out_proj: [weight bias]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    internal_names: {final_layer_norm.bias: layer_norm.b_0, final_layer_norm.weight: layer_norm.w_0, k_proj.bias: linear.b_0,
      k_proj.weight: linear.w_0, linear.bias: linear.b_0, linear.weight: linear.w_0, lm_head.decoder_weight: optlm_head.b_0,
      norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0, out_proj.bias: linear.b_0, out_proj.weight: linear.w_0, position_embeddings.weight: opt_learned_position_embedding.w_0,
      project_in.weight: linear.w_0, project_out.weight: linear++++++++++++.w_0, q_proj.bias: linear.b_0, q_proj.weight: linear.w_0,
      v_proj.bias: linear.b_0, v_proj.weight: linear.w_0, word_embeddings.weight: embedding.w_0}
    tied:
      causal-lm: []
      base: []
  pegasus:
    members:
      .: [lm_head_weight pegasus, shared encoder decoder]
      cross_attn: [q_proj k_proj v_proj out_proj]
      decoder: [embed_tokens decoder_embed_positions decoder_layernorm decoder]
      decoder_layernorm: [weight bias]
      encoder: [embed_tokens encoder_embed_positions encoder_layernorm encoder]
      encoder_layernorm: [weight bias]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn cross_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      pegasus: [shared encoder decoder]
      q_proj: [weight bias]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    buffers: [final_logits_bias]
    internal_names: {decoder_embed_positions.weight: pegasus_sinusoidal_positional_embedding.w_0, decoder_layernorm.bias: layer_norm.b_0,
      decoder_layernorm.weight: layer_norm.w_0, encoder_embed_positions.weight: pegasus_sinusoidal_positional_embedding.w_0,
      encoder_layernorm.bias: layer_norm.b_0, encoder_layernorm.weight: layer_norm.w_0, k_proj.bias: linear.b_0, k_proj.weight: linear.w_0,
      linear.bias: linear.b_0, linear.weight: linear.w_0, lm_head_weight: pegasus_for_conditional_generation.w_0, norm.bias: layer_norm.b_0,
      norm.weight: layer_norm.w_0, out_proj.bias: linear.b_0, out_proj.weight: linear.w_0, q_proj.bias: linear.b_0, q_proj.weight: linear.w_0,
      shared.weight: embedding.w_0, v_proj.bias: linear.b_0, v_proj.weight: linear.w_0}
    tied:
      seq2seq-lm: [embed_tokens.weight]
      base: [embed_tokens.weight]
  qwen2:
    members:
      .: [embed_tokens layers norm, qwen* lm_head]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn mlp input_layernorm post_attention_layernorm]
      mlp: [gate_proj up_proj down_proj]
      q_proj: [weight bias]
      qwen: [embed_tokens layers norm]
      self_attn: [q_proj k_proj v_proj o_proj]
      v_proj: [weight bias]
    internal_names: {down_proj.weight: linear.w_0, embed_tokens.weight: embedding.w_0, gate_proj.weight: linear.w_0, input_layernorm.weight: create_parameter.w_0,
      k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, lm_head.weight: qwen2lm_head.w_0, norm.weight: create_parameter.w_0,
      o_proj.weight: linear.w_0, post_attention_layernorm.weight: create_parameter.w_0, q_proj.bias: linear.b_0, q_proj.weight: linear.w_0,
      up_proj.weight: linear.w_0, v_proj.bias: linear.b_0, v_proj.weight: linear.w_0}
    tied:
      causal-lm: [lm_head.weight]
      base: []
  qwen2_moe:
    members:
      .: [embed_tokens layers norm, qwen2_moe lm_head]
      experts: ['*']
      experts*: [gate_proj up_proj down_proj]
      k_proj: [weight bias]
      layers: ['*']
      layers*: [self_attn mlp input_layernorm post_attention_layernorm]
      mlp: [experts gate shared_expert shared_expert_gate]
      q_proj: [weight bias]
      qwen2_moe: [embed_tokens layers norm]
      self_attn: [q_proj k_proj v_proj o_proj]
      shared_expert: [gate_proj up_proj down_proj]
      v_proj: [weight bias]
    internal_names: {down_proj.weight: linear.w_0, embed_tokens.weight: embedding.w_0, gate.weight: create_parameter.w_0,
      gate_proj.weight: linear.w_0, input_layernorm.weight: create_parameter.w_0, k_proj.bias: linear.b_0, k_proj.weight: linear.w_0,
      lm_head.weight: qwen2_moe_lm_head.w_0, norm.weight: create_parameter.w_0, o_proj.weight: linear.w_0, post_attention_layernorm.weight: create_parameter.w_0,
      q_proj.bias: linear.b_0, q_proj.weight: linear.w_0, shared_expert_gate.weight: linear.w_0, up_proj.weight: linear.w_0,
      v_proj.bias: linear.b_0, v_proj.weight: linear.w_0}
    tied:
      causal-lm: []
      base: []
  roberta:
    members:
      .: [embeddings encoder pooler, roberta classifier, roberta lm_head]
      classifier: [dense out_proj, weight bias]
      decoder: [weight bias]
      dense: [weight bias]
      embeddings: [word_embeddings position_embeddings token_type_embeddings layer_norm]
      k_proj: [weight bias]
      layer_norm: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      lm_head: [bias dense layer_norm decoder]
      norm: [weight bias]
      out_proj: [weight bias]
      q_proj: [weight bias]
      roberta: [embeddings encoder]
      self_attn: [q_proj k_proj v_proj out_proj]
      v_proj: [weight bias]
    internal_names: {classifier.bias: linear.b_0, classifier.weight: linear.w_0, dense.bias: linear.b_0, dense.weight: linear.w_0,
      k_proj.bias: linear.b_0, k_proj.weight: linear.w_0, layer_norm.bias: layer_norm.b_0, layer_norm.weight: layer_norm.w_0,
      linear.bias: linear.b_0, linear.weight: linear.w_0, lm_head.bias: linear+.b_0, norm.bias: layer_norm.b_0, norm.weight: layer_norm.w_0,
      out_proj.bias: linear.b_0, out_proj.weight: linear.w_0, position_embeddings.weight: embedding.w_0, q_proj.bias: linear.b_0,
      q_proj.weight: linear.w_0, token_type_embeddings.weight: embedding.w_0, v_proj.bias: linear.b_0, v_proj.weight: linear.w_0,
      word_embeddings.weight: embedding.w_0}
    tied:
      base: []
      masked-lm: [decoder.bias, decoder.weight]
      sequence-classification: []
      token-classification: []
      question-answering: []
  roformer:
    members:
      .: [embeddings encoder pooler, roformer classifier, roformer cls]
      classifier: [weight bias]
      dense: [weight bias]
      embeddings: [word_embeddings token_type_embeddings layer_norm]
      embeddings_project: [weight bias]
      k_proj: [weight bias]
      layer_norm: [weight bias]
      layers: ['*']
      layers*: [self_attn linear* norm*]
      linear: [weight bias]
      norm: [weight bias]
      out_proj: [weight bias]
      predictions: [decoder_weight decoder_bias transform layer_norm]
      q_proj: [weight bias]
      roformer: [embeddings_project embeddings encoder pooler]
      self_attn: [q_proj k_proj v_proj out_proj]
      transform: [weight bias]
      v_proj: [weight bias]
    tied:
      masked-lm: [predictions.decoder_weight]
      base: []
      sequence-classification: []
      token-classification: []
      question-answering: []
  t5:
    members:
      .: [shared encoder decoder, t* lm_head]
      DenseReluDense: [wi wo, wi* wo]
      EncDecAttention: [q k v o]
      SelfAttention: [q k v o relative_attention_bias]
      block: ['*']
      decoder: [embed_tokens block final_layer_norm]
      encoder: [embed_tokens block final_layer_norm]
      layer: ['*']
      layer*: [DenseReluDense layer_norm, EncDecAttention layer_norm, SelfAttention layer_norm]
      t: [shared encoder decoder]
    internal_names: {final_layer_norm.weight: t5_layer_norm.w_0, k.weight: linear.w_0, layer_norm.weight: t5_layer_norm.w_0,
      lm_head.weight: linear.w_0, o.weight: linear.w_0, q.weight: linear.w_0, relative_attention_bias.weight: embedding.w_0,
      shared.weight: embedding.w_0, v.weight: linear.w_0, wi.weight: linear.w_0, wo.weight: linear.w_0}
    tied:
      seq2seq-lm: [embed_tokens.weight]
      base: [embed_tokens.weight]
      encoder: [embed_tokens.weight]
  xlm-roberta:
    members:
      .: [embeddings encoder pooler, roberta classifier, roberta lm_head, roberta qa_outputs]
      LayerNorm: [weight bias]
      attention: [self output]
      classifier: [dense out_proj, weight bias]
      decoder: [weight bias]
      dense: [weight bias]
      embeddings: [word_embeddings position_embeddings token_type_embeddings LayerNorm]
      key: [weight bias]
      layer: ['*']
      layer*: [attention intermediate output]
      layer_norm: [weight bias]
      lm_head: [bias dense layer_norm decoder]
      out_proj: [weight bias]
      output: [dense LayerNorm]
      qa_outputs: [weight bias]
      query: [weight bias]
      roberta: [embeddings encoder]
      self: [query key value]
      value: [weight bias]
    tied:
      base: []
      masked-lm: [decoder.bias]
      sequence-classification: []
      token-classification: []
      question-answering: []
