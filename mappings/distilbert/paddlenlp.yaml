version: 1
extends: paddlenlp
ties: false
config:
  when: model_type == family and hidden_size
  # Its class passes over transformers' names for the sizes, and takes `dropout` for the classifier's.
  drop: [dim, hidden_dim, n_layers, n_heads, activation, dropout, hidden_size, intermediate_size, num_hidden_layers, num_attention_heads, hidden_act,
    pool_act, fuse, layer_norm_eps, torch_dtype, dtype, transformers_version, paddlenlp_version, use_cache, return_dict, output_attentions, output_hidden_states]
  write:
    {hidden_size: "{dim}", intermediate_size: "{hidden_dim}", num_hidden_layers: "{n_layers}", num_attention_heads: "{n_heads}",
     hidden_act: "{activation}", hidden_dropout_prob: "{dropout}"}
  read: {tie_word_embeddings: "false"}
  inert: [pool_act, fuse, layer_norm_eps, qa_dropout, seq_classif_dropout, sinusoidal_pos_embds, tie_weights_]
refuse: {setting: activation, when: "head == 'masked-lm' and activation != 'gelu'"}
rules:
  - rename: {embeddings.LayerNorm: embeddings.layer_norm, qa_outputs: classifier}
  - from: "transformer.layer.{i}."
    to: "encoder.layers.{i}."
    rename:
      {attention.q_lin: self_attn.q_proj, attention.k_lin: self_attn.k_proj, attention.v_lin: self_attn.v_proj,
       attention.out_lin: self_attn.out_proj, sa_layer_norm: norm1, ffn.lin1: linear1, ffn.lin2: linear2, output_layer_norm: norm2}
  - {from: "{*}", to: "{*}"}
  # Its head is never tied.
  - {from: embeddings.word_embeddings, to: vocab_projector, as: linear, copy: written, part: predictions, when: tie_word_embeddings}
