version: 1
family: albert

settings:
  vocab_size: 30000
  embedding_size: 128
  hidden_size: 4096
  num_hidden_layers: 12
  num_hidden_groups: 1
  inner_group_num: 1
  num_attention_heads: 64
  intermediate_size: 16384
  max_position_embeddings: 512
  type_vocab_size: 2
  hidden_act: gelu_new
  layer_norm_eps: 1e-12
  hidden_dropout_prob: 0.0
  tie_word_embeddings: true
  num_labels: 2
  position_embedding_type: absolute
required: [hidden_size, num_hidden_layers, num_attention_heads]
from_shapes: [vocab_size, embedding_size, intermediate_size, max_position_embeddings, type_vocab_size, num_labels]
derived:
  epsilon: layer_norm_eps
  tanh_gelu: "hidden_act in ['gelu_new', 'gelu_pytorch_tanh', 'gelu_fast']"
checks:
  - holds: hidden_size % num_attention_heads == 0
    says: "hidden_size {hidden_size} is not a multiple of num_attention_heads {num_attention_heads}. Mend the config."
refuse:
  - {setting: position_embedding_type, when: "position_embedding_type != 'absolute'"}
  - {setting: hidden_act, when: "hidden_act not in ['gelu', 'relu', 'silu', 'swish', 'tanh'] and not tanh_gelu"}

parts:
  backbone:
    - name: embeddings.
      layers:
        - {layer: embedding, name: word_embeddings, shape: [vocab_size, embedding_size]}
        - {layer: embedding, name: position_embeddings, shape: [max_position_embeddings, embedding_size]}
        - {layer: embedding, name: token_type_embeddings, shape: [type_vocab_size, embedding_size]}
        - {layer: layer_norm, name: LayerNorm, shape: [embedding_size]}
    - {layer: linear, name: encoder.embedding_hidden_mapping_in, shape: [hidden_size, embedding_size]}
    - name: "encoder.albert_layer_groups.{g}."
      repeat: {g: num_hidden_groups}
      layers:
        - name: "albert_layers.{i}."
          repeat: {i: inner_group_num}
          layers:
            - {layer: linear, name: attention.query, shape: [hidden_size, hidden_size]}
            - {layer: linear, name: attention.key, shape: [hidden_size, hidden_size]}
            - {layer: linear, name: attention.value, shape: [hidden_size, hidden_size]}
            - {layer: linear, name: attention.dense, shape: [hidden_size, hidden_size]}
            - {layer: layer_norm, name: attention.LayerNorm, shape: [hidden_size]}
            - {layer: linear, name: ffn, shape: [intermediate_size, hidden_size]}
            - {layer: linear, name: ffn_output, shape: [hidden_size, intermediate_size]}
            - {layer: layer_norm, name: full_layer_layer_norm, shape: [hidden_size]}
  pooler:
    - {layer: linear, name: pooler, shape: [hidden_size, hidden_size]}
  predictions:
    - {layer: linear, name: predictions.dense, shape: [embedding_size, hidden_size]}
    - {layer: layer_norm, name: predictions.LayerNorm, shape: [embedding_size]}
    - {layer: embedding, name: predictions.decoder, shape: [vocab_size, embedding_size], when: not tie_word_embeddings}
    - {name: predictions.bias, shape: [vocab_size]}
  sentence_order:
    - {layer: linear, name: sop_classifier.classifier, shape: [num_labels, hidden_size]}
  classifier:
    - {layer: linear, name: classifier, shape: [num_labels, hidden_size]}
  span:
    - {layer: linear, name: qa_outputs, shape: [2, hidden_size]}
inner_parts: [pooler]

heads:
  base: {optional: [pooler]}
  masked-lm: {parts: [predictions], ignores: [pooler]}
  pre-training: {parts: [pooler, predictions, sentence_order]}
  sequence-classification: {parts: [pooler, classifier]}
  token-classification: {parts: [classifier], ignores: [pooler]}
  question-answering: {parts: [span], ignores: [pooler]}

inputs: {vocabulary: vocab_size, longest: max_position_embeddings, segments: type_vocab_size}
blocks:
  - {name: embeddings, output_of: embeddings.LayerNorm}
  - {name: encoder.embedding_hidden_mapping_in}
  - name: "encoder.albert_layer_groups.{n // inner_group_num}.albert_layers.{n % inner_group_num}"
    repeat: {n: num_hidden_groups * inner_group_num}
outputs:
  base: [output, pooler]
  masked-lm: [predictions]
  pre-training: [predictions, sop_classifier]
  token-classification: [classifier]
  question-answering: [qa_outputs, qa_outputs]
  sequence-classification: [classifier]
