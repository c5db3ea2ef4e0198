# Baidu's ERNIE 1.0 to 3.0: BERT, with one more embedding where use_task_id is set.
version: 1
family: ernie
extends: bert
drop: {layouts: [google, keras-hub, transformers4]}
settings: {use_task_id: false, task_type_vocab_size: 3, pad_token_id: null}
from_shapes: [task_type_vocab_size]

parts:
  backbone:
    - layer: embedding
      name: embeddings.task_type_embeddings
      after: embeddings.token_type_embeddings
      shape: [task_type_vocab_size, hidden_size]
      when: use_task_id

layouts:
  # Unlike its BERT, mindone's ERNIE adds the masked-LM head's bias.
  mindone: {drop: {differences: "head in ['masked-lm', 'pre-training']"}}
  keras: {rules: {from: cls.predictions.decoder, to: cls.predictions.decoder, as: linear}}
