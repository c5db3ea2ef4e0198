# The name-based TensorFlow 1 checkpoints of Google Research's BERT and its descendants.
version: 1
library: Google's code
framework: tf
conventions: tf1
builder: none
layers:
  # An embedding is one variable, named as the layer.
  embedding: {weight: ""}
  # The heads multiply by a transposed matrix, so theirs is [out, in].
  output: {weight: output_weights, bias: output_bias}
refuse:
  - {setting: hidden_act, when: "hidden_act in ['silu', 'swish']"}
  - {setting: tie_word_embeddings, when: "head in ['masked-lm', 'pre-training'] and not tie_word_embeddings"}
differences:
  - when: "hidden_act == 'gelu'"
    says: Google's modeling.py computes the tanh form of GELU, and the config asks for the exact one.
    remedy: To match, have its gelu() use tf.erf. Readers that use the exact form, such as transformers, need no change.
  - when: layer_norm_eps != 1e-12
    says: Google's modeling.py fixes layer norm's epsilon at 1e-12; the config asks for {layer_norm_eps}.
    remedy: Change its layer_norm() to match.
habits:
  always: [pooler]
  folder:
    weights: model.ckpt
    texts: {checkpoint: "model_checkpoint_path: \"model.ckpt\"\n"}
