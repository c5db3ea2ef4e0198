version: 1
family: bert
forward: bert

settings:
  {vocab_size: 30522, hidden_size: 768, num_hidden_layers: 12, num_attention_heads: 12, intermediate_size: 3072,
   max_position_embeddings: 512, type_vocab_size: 2, hidden_act: gelu, layer_norm_eps: 1e-12,
   hidden_dropout_prob: 0.1, attention_probs_dropout_prob: 0.1, initializer_range: 0.02, tie_word_embeddings: true,
   num_labels: 2, position_embedding_type: absolute, is_decoder: false, add_cross_attention: false}
required: [hidden_size, num_hidden_layers, num_attention_heads]
from_shapes: [vocab_size, intermediate_size, max_position_embeddings, type_vocab_size, num_labels]
derived:
  epsilon: layer_norm_eps
  tanh_gelu: "hidden_act in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
refuse:
  - {setting: position_embedding_type, when: "position_embedding_type != 'absolute'"}
  - {setting: is_decoder}
  - {setting: add_cross_attention}
  - {setting: hidden_act, when: "hidden_act not in ['gelu', 'relu', 'silu', 'swish', 'tanh'] and not tanh_gelu"}

parts:
  backbone:
    - name: embeddings.
      layers:
        - {layer: embedding, name: word_embeddings, shape: [vocab_size, hidden_size]}
        - {layer: embedding, name: position_embeddings, shape: [max_position_embeddings, hidden_size]}
        - {layer: embedding, name: token_type_embeddings, shape: [type_vocab_size, hidden_size]}
        - {layer: layer_norm, name: LayerNorm, shape: [hidden_size]}
    - name: "encoder.layer.{i}."
      repeat: {i: num_hidden_layers}
      layers:
        - {layer: linear, name: [attention.self.query, attention.self.key, attention.self.value, attention.output.dense], shape: [hidden_size, hidden_size]}
        - {layer: layer_norm, name: attention.output.LayerNorm, shape: [hidden_size]}
        - {layer: linear, name: intermediate.dense, shape: [intermediate_size, hidden_size]}
        - {layer: linear, name: output.dense, shape: [hidden_size, intermediate_size]}
        - {layer: layer_norm, name: output.LayerNorm, shape: [hidden_size]}
  pooler: {layer: linear, name: pooler.dense, shape: [hidden_size, hidden_size]}
  predictions:
    - {layer: linear, name: cls.predictions.transform.dense, shape: [hidden_size, hidden_size]}
    - {layer: layer_norm, name: cls.predictions.transform.LayerNorm, shape: [hidden_size]}
    - {layer: embedding, name: cls.predictions.decoder, shape: [vocab_size, hidden_size], when: not tie_word_embeddings}
    - {name: cls.predictions.bias, shape: [vocab_size]}
  next_sentence: {layer: linear, name: cls.seq_relationship, shape: [2, hidden_size]}
  classifier: {layer: linear, name: classifier, shape: [num_labels, hidden_size]}
  span: {layer: linear, name: qa_outputs, shape: [2, hidden_size]}
inner_parts: [pooler]
ties:
  cls.predictions.decoder.weight: {to: embeddings.word_embeddings, part: predictions, when: tie_word_embeddings}
  cls.predictions.decoder.bias: {to: cls.predictions.bias, when: tie_word_embeddings}
heads:
  base: {optional: pooler, outputs: [output, pooler]}
  masked-lm: {parts: predictions, ignores: pooler, outputs: cls.predictions}
  pre-training: {parts: [pooler, predictions, next_sentence], outputs: [cls.predictions, cls.seq_relationship]}
  sequence-classification: {parts: [pooler, classifier], outputs: classifier}
  token-classification: {parts: classifier, ignores: pooler, outputs: classifier}
  question-answering: {parts: span, ignores: pooler, outputs: [qa_outputs, qa_outputs]}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  attention_mask: {kind: mask, of: input_ids}
  token_type_ids: {kind: segments, of: input_ids, below: type_vocab_size}
blocks:
  - {name: embeddings, output_of: embeddings.LayerNorm}
  - {name: "encoder.layer.{i}", repeat: {i: num_hidden_layers}}

layouts:
  hf:
    # Google's configs have these, and no code reads them.
    config: {inert: [directionality, pooler_fc_size, pooler_num_attention_heads, pooler_num_fc_layers, pooler_size_per_head, pooler_type]}
    rules:
      - {from: "{*}", to: "{*}"}
      # Untied, transformers 5 trains this one and leaves the other at zero.
      - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
      - {to: [embeddings.position_ids, embeddings.token_type_ids], ignore: a buffer that the model rebuilds}
  mindone:
    conventions: pt
    rules: {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: accepted, when: not tie_word_embeddings}
    differences:
      - when: "head in ['masked-lm', 'pre-training']"
        says: mindone's masked-LM head loads cls.predictions.bias and never adds it.
        remedy: Add it to the logits yourself, or use MODEL_CLASSES["ms"]["bert"], which does.
        correction: bias
  oneflow:
