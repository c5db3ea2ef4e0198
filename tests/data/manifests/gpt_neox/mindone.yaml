# Made by `make manifests FAMILY=gpt_neox`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  gpt_neox: {head: causal-lm, back: b9401a}
  gpt_neox-base: {head: base, back: '658237'}
  gpt_neox-untied: {head: causal-lm, back: 2bc5da}
  gpt_neox-in-turn: {head: base, back: 5b79d8}
---
of: gpt_neox gpt_neox-untied
gpt_neox.embed_in.: weight f4[37,32] 8f6623
gpt_neox.final_layer_norm.: bias f4[32] 1ba21a; weight f4[32] 174c66
gpt_neox.layers.0.attention.dense.: bias f4[32] 67a983; weight f4[32,32] 60dbec
gpt_neox.layers.0.attention.query_key_value.: bias f4[96] f03692; weight f4[96,32] 959aea
gpt_neox.layers.0.input_layernorm.: bias f4[32] 182dcf; weight f4[32] bcc8f8
gpt_neox.layers.0.mlp.dense_4h_to_h.: bias f4[32] cc5902; weight f4[32,20] c74808
gpt_neox.layers.0.mlp.dense_h_to_4h.: bias f4[20] ec6b35; weight f4[20,32] 6c9c89
gpt_neox.layers.0.post_attention_layernorm.: bias f4[32] dcbd66; weight f4[32] 090b84
gpt_neox.layers.1.attention.dense.: bias f4[32] 140b33; weight f4[32,32] 4c19ec
gpt_neox.layers.1.attention.query_key_value.: bias f4[96] acfb9b; weight f4[96,32] 3dd314
gpt_neox.layers.1.input_layernorm.: bias f4[32] 73e2f3; weight f4[32] 868bdd
gpt_neox.layers.1.mlp.dense_4h_to_h.: bias f4[32] f32df5; weight f4[32,20] 2fc7a8
gpt_neox.layers.1.mlp.dense_h_to_4h.: bias f4[20] 554c1f; weight f4[20,32] 8642ce
gpt_neox.layers.1.post_attention_layernorm.: bias f4[32] a83b6f; weight f4[32] 187c53
---
of: gpt_neox-base
layers.0.attention.dense.: bias f4[32] f1ff3d
layers.0.attention.query_key_value.: bias f4[96] 2f323d
layers.1.attention.dense.: bias f4[32] 4533f6
layers.1.attention.query_key_value.: bias f4[96] cd6ec0
---
of: gpt_neox-base gpt_neox-in-turn
embed_in.: weight f4[37,32] 104995
final_layer_norm.: bias f4[32] 0e2154; weight f4[32] 7bc9f9
layers.0.attention.dense.: weight f4[32,32] ed72e2
layers.0.attention.query_key_value.: weight f4[96,32] 263d85
layers.0.input_layernorm.: bias f4[32] 73f191; weight f4[32] 3852de
layers.0.mlp.dense_4h_to_h.: bias f4[32] 860bb3; weight f4[32,20] 589244
layers.0.mlp.dense_h_to_4h.: bias f4[20] 43efbb; weight f4[20,32] c19865
layers.0.post_attention_layernorm.: bias f4[32] d43432; weight f4[32] 0380cc
layers.1.attention.dense.: weight f4[32,32] cc8b7d
layers.1.attention.query_key_value.: weight f4[96,32] 54be31
layers.1.input_layernorm.: bias f4[32] 430055; weight f4[32] 2fe3f7
layers.1.mlp.dense_4h_to_h.: bias f4[32] f097e0; weight f4[32,20] ba04c7
layers.1.mlp.dense_h_to_4h.: bias f4[20] fc8508; weight f4[20,32] 460d46
layers.1.post_attention_layernorm.: bias f4[32] 0b1373; weight f4[32] c1f64f
---
of: gpt_neox-untied
embed_out.: weight f4[37,32] b5268f
