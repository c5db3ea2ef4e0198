version: 1
always: [pooler]
ties: false
config:
  write:
    # Its defaults for the first two are not transformers', and it counts positions from the third.
    {layer_norm_eps: "{layer_norm_eps}", max_position_embeddings: "{max_position_embeddings}", pad_token_id: 1,
     hidden_act: "{'gelu_new' if tanh_gelu else hidden_act}"}
  read: {layer_norm_eps: layer_norm_eps or 1e-5, tie_word_embeddings: "true"}
  refuse:
    - when: "pad_token_id not in [null, 1]"
      says: pad_token_id is not 1. paddlenlp counts positions from it, which no other library can express.
    - when: "architectures == ['MPNetForMaskedLM'] and hidden_act not in [null, 'gelu']"
      says: >-
        hidden_act is not gelu. paddlenlp applies it in the masked-LM head too, which no other library can express.
        To convert the backbone, save model.mpnet alone.
refuse:
  - {setting: hidden_act, when: "head == 'masked-lm' and hidden_act != 'gelu'"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
rules:
  - rename: {embeddings.LayerNorm: embeddings.layer_norm, lm_head.bias: lm_head.decoder_bias}
  - from: "encoder.layer.{i}."
    to: "encoder.layer.{i}."
    rename:
      {"attention.attn.{*}": "attention.{*}", attention.LayerNorm: attention.layer_norm, intermediate.dense: ffn,
       output.dense: ffn_output, output.LayerNorm: layer_norm}
  # Its classifier reads the pooler, which computes what the first layer of transformers' classifier does.
  - when: "head == 'sequence-classification'"
    rename: {classifier.dense: mpnet.pooler.dense, classifier.out_proj: classifier}
    rules: {from: pooler.dense, ignore: the classifier's first layer takes its place}
  - {from: lm_head.decoder, ignore: paddlenlp ties the head to the embedding}
  - {from: embeddings.word_embeddings, to: lm_head.decoder_weight, as: tensor, copy: written, part: lm_head}
