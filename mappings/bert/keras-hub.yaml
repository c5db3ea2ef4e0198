version: 1
extends: libraries/keras-hub
family: bert
prefix: layers/bert_backbone/
always: [pooler]
heads:
  base: keras_hub.src.models.bert.bert_backbone.BertBackbone
  masked-lm: keras_hub.src.models.bert.bert_masked_lm.BertMaskedLM
  sequence-classification: keras_hub.src.models.bert.bert_text_classifier.BertTextClassifier
  pre-training: {as: masked-lm}
  token-classification: {as: base}
  question-answering: {as: base}
config:
  when: "class_name == 'BertBackbone'"
  write:
    module: keras_hub.src.models.bert.bert_backbone
    class_name: BertBackbone
    registered_name: keras_hub>BertBackbone
    config:
      vocabulary_size: "{vocab_size}"
      num_layers: "{num_hidden_layers}"
      num_heads: "{num_attention_heads}"
      hidden_dim: "{hidden_size}"
      intermediate_dim: "{intermediate_size}"
      max_sequence_length: "{max_position_embeddings}"
      num_segments: "{type_vocab_size}"
      dropout: "{hidden_dropout_prob}"
  read: {hidden_act: "'gelu_new'"}
folder:
  copies: {assets/tokenizer/vocabulary.txt: vocab.txt}
  documents:
    - file: task.json
      when: "head == 'masked-lm'"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}"}
    - file: task.json
      when: "head == 'sequence-classification'"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}", num_classes: "{num_labels}"}
    - file: tokenizer.json
      when: "'vocab.txt' in companions and 'tokenizer_config.json' in companions"
      content:
        module: keras_hub.src.models.bert.bert_tokenizer
        class_name: BertTokenizer
        registered_name: keras_hub>BertTokenizer
        config:
          lowercase: "{tokenizer.do_lower_case != false}"
          strip_accents: "{tokenizer.do_lower_case != false if tokenizer.strip_accents == null else tokenizer.strip_accents}"
refuse:
  - {setting: hidden_act, when: "hidden_act != 'gelu' and not tanh_gelu"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
differences:
  - when: not tanh_gelu
    says: keras-hub's BERT always computes the tanh form of GELU, and the config asks for the exact one.
    remedy: Use MODEL_CLASSES["tf"]["bert"], or set each encoder layer's _feedforward_intermediate_dense.activation to keras.activations.gelu.
    correction: activation
  - when: "tanh_gelu and head == 'masked-lm'"
    says: keras-hub's masked-LM head always computes the exact GELU, and the config asks for the tanh form.
    remedy: MODEL_CLASSES["tf"]["bert"] corrects it.
    correction: activation
  - when: "layer_norm_eps != 1e-12 or head == 'masked-lm'"
    says: keras-hub fixes layer norm's epsilon at 1e-12, and at 1e-05 in the masked-LM head; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["tf"]["bert"], or set each LayerNormalization's epsilon.
    correction: epsilon
rules:
  - {layer: embedding, from: embeddings.word_embeddings, to: layers/reversible_embedding}
  - {layer: embedding, from: embeddings.position_embeddings, to: layers/position_embedding}
  - {layer: embedding, from: embeddings.token_type_embeddings, to: layers/embedding}
  - {layer: layer_norm, from: embeddings.LayerNorm, to: layers/layer_normalization}
  - from: "encoder.layer.{i}."
    to: "layers/transformer_encoder{i:suffix}/"
    let: {heads: num_attention_heads}
    rules:
      - {layer: linear, from: attention.self.query, to: _self_attention_layer/query_dense, as: linear_to_heads}
      - {layer: linear, from: attention.self.key, to: _self_attention_layer/key_dense, as: linear_to_heads}
      - {layer: linear, from: attention.self.value, to: _self_attention_layer/value_dense, as: linear_to_heads}
      - {layer: linear, from: attention.output.dense, to: _self_attention_layer/output_dense, as: linear_from_heads}
      - {layer: layer_norm, from: attention.output.LayerNorm, to: _self_attention_layer_norm}
      - {layer: linear, from: intermediate.dense, to: _feedforward_intermediate_dense}
      - {layer: linear, from: output.dense, to: _feedforward_output_dense}
      - {layer: layer_norm, from: output.LayerNorm, to: _feedforward_layer_norm}
  - {layer: linear, from: pooler.dense, to: layers/dense}
  - {layer: linear, from: cls.predictions.transform.dense, to: layers/masked_lm_head/_intermediate_dense}
  - {layer: layer_norm, from: cls.predictions.transform.LayerNorm, to: layers/masked_lm_head/_intermediate_layer_norm}
  - {from: cls.predictions.bias, to: layers/masked_lm_head/vars/0}
  - {layer: linear, from: classifier, to: layers/dense}
  - {from: [cls.predictions.decoder, cls.seq_relationship, qa_outputs], ignore: keras-hub has no such layer}
