version: 1
extends: llama/paddlenlp
drop: {config.fixed: [alibi, use_long_sequence_strategies, use_last_token_for_generation, use_flash_attention_for_generation]}
config:
  write: {num_local_experts: "{experts}", output_router_logits: false}  # it fails on the routers' loss
  read: {rope_scaling: "null"}
refuse:
  - {setting: rope_type, when: "rope_type != 'default'"}
  - {setting: tie_word_embeddings, when: "tie_word_embeddings and head != 'base'"}
differences:
  - says: paddlenlp's routing of experts was written for Paddle 3.0, and raises an error on Paddle 3.3.
    remedy: Install paddlepaddle 3.0.0, or use MODEL_CLASSES["pd"].
    correction: operators
    only_in_output: true
  - when: sliding_window and sliding_window < max_position_embeddings
    says: This library ignores sliding_window, so its results differ from token {sliding_window + 1} on.
    remedy: Keep each input to {sliding_window} tokens.
