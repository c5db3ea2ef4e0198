version: 1
extends: llama/paddlenlp
model: Qwen2_Moe
drop: {config.fixed: [alibi, use_long_sequence_strategies, use_last_token_for_generation, use_flash_attention_for_generation]}
config:
  write: {num_key_value_heads: "{key_heads}", output_router_logits: false}  # it fails on the routers' loss
  inert: seq_aux
  # What its class computes, whatever the config says. It saves sliding_window as false.
  read:
    {rope_scaling: "null", norm_topk_prob: "false", qkv_bias: "true", decoder_sparse_step: "1", mlp_only_layers: "[]",
     use_sliding_window: "false", layer_types: "null", sliding_window: sliding_window or 0}
refuse:
  - {setting: rope_type, when: "rope_type != 'default'"}
  - {setting: tie_word_embeddings, when: "tie_word_embeddings and head != 'base'"}
  - {setting: norm_topk_prob}
  - {setting: qkv_bias, when: not qkv_bias}
  - {setting: decoder_sparse_step, when: decoder_sparse_step != 1}
  - {setting: mlp_only_layers}
differences:
  - says: paddlenlp's routing of experts was written for Paddle 3.0, and raises an error on Paddle 3.3.
    remedy: Install paddlepaddle 3.0.0, or use MODEL_CLASSES["pd"].
    correction: operators
    only_in_output: true
  - when: window and window < max_position_embeddings
    says: This library ignores sliding_window, so its results differ from token {window + 1} on.
    remedy: Keep each input to {window} tokens.
