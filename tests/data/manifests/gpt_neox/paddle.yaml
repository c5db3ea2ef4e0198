# Made by `make manifests FAMILY=gpt_neox`.
confirmed_by: paddlepaddle 3.3.1
how: No library of this framework has the model, so no class confirmed these names. paddle.load read the
  tensors. A PyTorch class took them, each with the name and axes that this framework gives its module's
  class, and computed what transformers computes from the source.
cases:
  gpt_neox: {head: causal-lm, back: b9401a}
  gpt_neox-base: {head: base, back: '658237'}
  gpt_neox-untied: {head: causal-lm, back: 2bc5da}
  gpt_neox-in-turn: {head: base, back: 5b79d8}
---
of: gpt_neox gpt_neox-untied
gpt_neox.embed_in.: weight f4[37,32] 8f6623
gpt_neox.final_layer_norm.: bias f4[32] 1ba21a; weight f4[32] 174c66
gpt_neox.layers.0.attention.dense.: bias f4[32] 67a983; weight f4[32,32] da6fcd
gpt_neox.layers.0.attention.query_key_value.: bias f4[96] f03692; weight f4[32,96] a28cfb
gpt_neox.layers.0.input_layernorm.: bias f4[32] 182dcf; weight f4[32] bcc8f8
gpt_neox.layers.0.mlp.dense_4h_to_h.: bias f4[32] cc5902; weight f4[20,32] a79fe5
gpt_neox.layers.0.mlp.dense_h_to_4h.: bias f4[20] ec6b35; weight f4[32,20] dc0d80
gpt_neox.layers.0.post_attention_layernorm.: bias f4[32] dcbd66; weight f4[32] 090b84
gpt_neox.layers.1.attention.dense.: bias f4[32] 140b33; weight f4[32,32] 04cfeb
gpt_neox.layers.1.attention.query_key_value.: bias f4[96] acfb9b; weight f4[32,96] 85152d
gpt_neox.layers.1.input_layernorm.: bias f4[32] 73e2f3; weight f4[32] 868bdd
gpt_neox.layers.1.mlp.dense_4h_to_h.: bias f4[32] f32df5; weight f4[20,32] 43ec23
gpt_neox.layers.1.mlp.dense_h_to_4h.: bias f4[20] 554c1f; weight f4[32,20] bc94df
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
layers.0.attention.dense.: weight f4[32,32] 0bdd3a
layers.0.attention.query_key_value.: weight f4[32,96] c37107
layers.0.input_layernorm.: bias f4[32] 73f191; weight f4[32] 3852de
layers.0.mlp.dense_4h_to_h.: bias f4[32] 860bb3; weight f4[20,32] ba42dd
layers.0.mlp.dense_h_to_4h.: bias f4[20] 43efbb; weight f4[32,20] f0b847
layers.0.post_attention_layernorm.: bias f4[32] d43432; weight f4[32] 0380cc
layers.1.attention.dense.: weight f4[32,32] 301f4f
layers.1.attention.query_key_value.: weight f4[32,96] 948e81
layers.1.input_layernorm.: bias f4[32] 430055; weight f4[32] 2fe3f7
layers.1.mlp.dense_4h_to_h.: bias f4[32] f097e0; weight f4[20,32] e35877
layers.1.mlp.dense_h_to_4h.: bias f4[20] fc8508; weight f4[32,20] 18a4ad
layers.1.post_attention_layernorm.: bias f4[32] 0b1373; weight f4[32] c1f64f
---
of: gpt_neox-untied
embed_out.: weight f4[32,37] 7b598a
