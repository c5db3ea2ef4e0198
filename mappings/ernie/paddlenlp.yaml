version: 1
drop: {config.fixed: [pool_act, fuse]}
config:
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, pool_act, fuse, task_id, use_cache, return_dict, output_attentions, output_hidden_states]
  read: {layer_norm_eps: "1e-12"}
  # The task of an input that names none. The other libraries take task 0.
  fixed: {task_id: 0}
differences:
  - {when: pad_token_id, says: "paddlenlp puts zeros in place of the embedding of token {pad_token_id}.", remedy: Use that token only under the mask.}
  - when: layer_norm_eps != 1e-12
    says: paddlenlp's ERNIE fixes layer norm's epsilon at 1e-12; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["pd"], or set each LayerNorm's _epsilon.
    correction: epsilon
