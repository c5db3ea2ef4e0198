version: 1
extends: paddlenlp
prefix: transformer.
always: [pooler]
config:
  when: model_type == family and add_pooling_layer != null
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, add_pooling_layer, use_cache, return_dict, output_attentions, output_hidden_states]
  keys: [add_pooling_layer]
  write:
    add_pooling_layer: true
    # paddlenlp's defaults for these are not transformers'.
    hidden_act: "{'gelu_new' if tanh_gelu else hidden_act}"
    intermediate_size: "{intermediate_size}"
    tie_word_embeddings: "{tie_word_embeddings}"
differences:
  - {when: pad_token_id, says: "paddlenlp puts zeros in place of the embedding of token {pad_token_id}.", remedy: Use that token only under the mask.}
  - when: "head in ['masked-lm', 'pre-training'] and layer_norm_eps != 1e-5"
    says: paddlenlp's masked-LM head fixes layer norm's epsilon at 1e-05; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["pd"], or set predictions.layer_norm._epsilon.
    correction: epsilon
  - when: "head == 'question-answering'"
    says: paddlenlp's AlbertForQuestionAnswering returns its start logits as its end logits too, and computes its loss from them.
    remedy: Take both from the last axis of what its layer qa_outputs gives. MODEL_CLASSES["pd"] mends the logits, not the loss.
    correction: spans
rules:
  - {from: "{*}.LayerNorm", to: "{*}.layer_norm"}
  - {to: embeddings.position_ids, ignore: a buffer that the model rebuilds}
