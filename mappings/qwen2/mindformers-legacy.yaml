# With `use_legacy: True`, MindFormers trains Qwen2 as a Llama with biases.
version: 1
extends: llama/mindformers
drop: {config.refuse: qkv_has_bias and not attn_proj_has_bias, config.write: model_type}
config:
  when: >-
    (type == 'LlamaConfig' or model_type == 'llama' and (mindformers_version or mindformers_run or num_heads))
    and qkv_has_bias and not attn_proj_has_bias
  write: {type: LlamaConfig, qkv_has_bias: true, attn_proj_has_bias: false}
differences:
  when: window and window < max_position_embeddings
  says: This library ignores sliding_window, so its results differ from token {window + 1} on.
  remedy: Keep each input to {window} tokens.
