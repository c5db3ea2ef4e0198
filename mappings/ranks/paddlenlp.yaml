# paddlenlp's tensor parallelism. Matrices are [in, out].
version: 1
library: paddlenlp
framework: pd
files: 'model(?:_state)?\.(?:(?:pdparams|safetensors)\.index\.)?tp(\d+)\.(?:pdparams|safetensors|json)'
config: config.json
drop: [tensor_parallel_degree, tensor_parallel_rank]
ranks: tensor_parallel_degree
cuts:
  - when: "model_type in ['llama', 'mistral', 'qwen2', 'gemma', 'mixtral', 'qwen2_moe']"
    cuts:
      # Each rank has whole groups of heads, which is also the order of the whole qkv_proj.
      - {names: '.*\.(q_proj|qkv_proj|gate_proj|up_proj|w1|w3)\.(weight|bias)', axis: -1}
      - names: '.*\.(k_proj|v_proj)\.(weight|bias)'
        axis: -1
        pieces: "1 if (num_key_value_heads or num_attention_heads) % ranks else ranks"
      - {names: '.*\.gate_up_fused_proj\.weight', axis: -1, fuses: 2}
      - {names: '.*\.(o_proj|down_proj|w2)\.weight', axis: 0}
      - {names: '(.*\.)?embed_tokens\.weight', axis: 0, pieces: "1 if vocab_size % ranks else ranks"}
      - names: 'lm_head\.weight'
        axis: "0 if shape[0] != hidden_size or tie_word_embeddings and shape[1] == hidden_size else 1"
        pieces: "1 if vocab_size % ranks else ranks"
  - when: "model_type in ['gpt', 'opt', 'bloom']"
    cuts:
      - {names: '.*\.(q_proj|k_proj|v_proj|qkv_proj|query_key_value|linear1|dense_h_to_4h)\.(weight|bias)', axis: -1}
      - {names: '.*\.(project_in|project_out)\.weight', axis: 1}
      - {names: '.*\.(out_proj|self_attention\.dense|linear2|dense_4h_to_h)\.weight', axis: 0}
      - names: '(.*\.)?(word_embeddings\.weight|lm_head\.(decoder_)?weight)'
        axis: 0
        pieces: "ranks if shape[0] * ranks == vocab_size else 1"
