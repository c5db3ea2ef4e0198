version: 1
extends: keras-hub-encoder
model: Bert
always: [pooler]
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}",
       hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}", max_sequence_length: "{max_position_embeddings}",
       num_segments: "{type_vocab_size}", dropout: "{hidden_dropout_prob}"}
  read: {hidden_act: "'gelu_new'"}
differences:
  - when: "tanh_gelu and head == 'masked-lm'"
    says: keras-hub's masked-LM head always computes the exact GELU, and the config asks for the tanh form.
    remedy: MODEL_CLASSES["tf"]["bert"] corrects it.
    correction: activation
rules:
  - {from: [cls.predictions.decoder, cls.seq_relationship, qa_outputs], ignore: keras-hub has no such layer}
  - rename: {pooler.dense: layers/dense, classifier: layers/dense}
  - from: cls.predictions.
    to: layers/masked_lm_head/
    rename: {transform.dense: _intermediate_dense, transform.LayerNorm: _intermediate_layer_norm, bias: vars/0}
