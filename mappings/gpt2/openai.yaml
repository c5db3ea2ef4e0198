# The name-based TensorFlow 1 checkpoints that OpenAI released.
version: 1
library: OpenAI's code
framework: tf
conventions: tf1
builder: none
layers:
  embedding: {weight: ""}
  layer_norm: {weight: g, bias: b}
  transposed_linear:
    weight: {name: w, ops: [{permute: [1, 0]}, {reshape: {axis: 0, from: [], to: [1]}}]}
    bias: b
folder:
  weights: model.ckpt
  texts: {checkpoint: "model_checkpoint_path: \"model.ckpt\"\n"}
  copies: {encoder.json: vocab.json, vocab.bpe: merges.txt}
config:
  file: hparams.json
  when: n_vocab
  keep: false
  write: {n_vocab: "{vocab_size}", n_ctx: "{n_positions}", n_embd: "{n_embd}", n_head: "{n_head}", n_layer: "{n_layer}"}
  read: {architectures: "['GPT2LMHeadModel']"}
refuse:
  - {setting: activation_function, when: not tanh_gelu}
  - {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
  - {setting: n_inner, when: inner != 4 * n_embd}
  - {setting: layer_norm_epsilon, when: layer_norm_epsilon != 1e-5}
rules:
  - {from: "h.{i}.{*}", to: "model/h{i}/{*}"}
  - {from: lm_head, ignore: OpenAI's code ties the head to the embedding}
  - {from: "{*}", to: "model/{*}"}
