# Made by `make manifests FAMILY=qwen2_moe`.
confirmed_by: paddleformers 1.2.0, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. What the class then saved gave the source again.
  For a Qwen, it was the class that needs no paddlefleet.
cases:
  qwen2_moe: {head: causal-lm, back: 61285e}
  qwen2_moe-tied: {head: causal-lm, back: a1adb6}
  qwen2_moe-window: {head: base, back: c33fa1}
---
of: qwen2_moe
lm_head.: weight f4[37,32] 5d24d2
model.layers.0.mlp.gate.: weight f4[32,3] 776d7d
model.layers.1.mlp.gate.: weight f4[32,3] 356fb8
---
of: qwen2_moe qwen2_moe-tied
model.embed_tokens.: weight f4[37,32] 4e4f02
model.layers.0.input_layernorm.: weight f4[32] b2f062
model.layers.0.mlp.experts.0.down_proj.: weight f4[12,32] 44f514
model.layers.0.mlp.experts.0.up_gate_proj.: weight f4[32,24] fead20
model.layers.0.mlp.experts.1.down_proj.: weight f4[12,32] 858244
model.layers.0.mlp.experts.1.up_gate_proj.: weight f4[32,24] 6bd017
model.layers.0.mlp.experts.2.down_proj.: weight f4[12,32] d1455f
model.layers.0.mlp.experts.2.up_gate_proj.: weight f4[32,24] 9b4833
model.layers.0.mlp.shared_expert.down_proj.: weight f4[24,32] 13c877
model.layers.0.mlp.shared_expert.up_gate_proj.: weight f4[32,48] 2bec3d
model.layers.0.mlp.shared_expert_gate.: weight f4[32,1] 52fdf0
model.layers.0.post_attention_layernorm.: weight f4[32] dd2989
model.layers.0.self_attn.o_proj.: weight f4[32,32] 64b826
model.layers.0.self_attn.qkv_proj.: bias f4[64] 990dae; weight f4[32,64] 5fb1fe
model.layers.1.input_layernorm.: weight f4[32] d75c4f
model.layers.1.mlp.experts.0.down_proj.: weight f4[12,32] 790660
model.layers.1.mlp.experts.0.up_gate_proj.: weight f4[32,24] 4ddfc2
model.layers.1.mlp.experts.1.down_proj.: weight f4[12,32] 528759
model.layers.1.mlp.experts.1.up_gate_proj.: weight f4[32,24] 858295
model.layers.1.mlp.experts.2.down_proj.: weight f4[12,32] 6da1a3
model.layers.1.mlp.experts.2.up_gate_proj.: weight f4[32,24] 9a63b4
model.layers.1.mlp.shared_expert.down_proj.: weight f4[24,32] 539855
model.layers.1.mlp.shared_expert.up_gate_proj.: weight f4[32,48] 6db0b4
model.layers.1.mlp.shared_expert_gate.: weight f4[32,1] faea94
model.layers.1.post_attention_layernorm.: weight f4[32] aee4f4
model.layers.1.self_attn.o_proj.: weight f4[32,32] 43036f
model.layers.1.self_attn.qkv_proj.: bias f4[64] afb3b1; weight f4[32,64] 037288
model.norm.: weight f4[32] 5f5eea
---
of: qwen2_moe-tied
lm_head.: weight f4[37,32] 4e4f02
model.layers.0.mlp.experts.3.down_proj.: weight f4[12,32] f39931
model.layers.0.mlp.experts.3.up_gate_proj.: weight f4[32,24] c80eae
model.layers.0.mlp.experts.4.down_proj.: weight f4[12,32] 968a9e
model.layers.0.mlp.experts.4.up_gate_proj.: weight f4[32,24] 85b2eb
model.layers.0.mlp.gate.: weight f4[32,5] 2ce9b5
model.layers.1.mlp.experts.3.down_proj.: weight f4[12,32] 0fab55
model.layers.1.mlp.experts.3.up_gate_proj.: weight f4[32,24] 5b6b67
model.layers.1.mlp.experts.4.down_proj.: weight f4[12,32] 512041
model.layers.1.mlp.experts.4.up_gate_proj.: weight f4[32,24] b7236b
model.layers.1.mlp.gate.: weight f4[32,5] 934115
---
of: qwen2_moe-window
embed_tokens.: weight f4[37,32] 1a3ec5
layers.0.input_layernorm.: weight f4[32] 3852de
layers.0.mlp.experts.0.down_proj.: weight f4[12,32] ad040f
layers.0.mlp.experts.0.up_gate_proj.: weight f4[32,24] 1f0208
layers.0.mlp.experts.1.down_proj.: weight f4[12,32] b0da17
layers.0.mlp.experts.1.up_gate_proj.: weight f4[32,24] cc7cf0
layers.0.mlp.experts.2.down_proj.: weight f4[12,32] b48eee
layers.0.mlp.experts.2.up_gate_proj.: weight f4[32,24] 149106
layers.0.mlp.gate.: weight f4[32,3] ac70a9
layers.0.mlp.shared_expert.down_proj.: weight f4[24,32] 302165
layers.0.mlp.shared_expert.up_gate_proj.: weight f4[32,48] c86a84
layers.0.mlp.shared_expert_gate.: weight f4[32,1] 5374d2
layers.0.post_attention_layernorm.: weight f4[32] 0380cc
layers.0.self_attn.o_proj.: weight f4[32,32] 493983
layers.0.self_attn.qkv_proj.: bias f4[64] e5ba16; weight f4[32,64] 14f034
layers.1.input_layernorm.: weight f4[32] 2fe3f7
layers.1.mlp.experts.0.down_proj.: weight f4[12,32] 7a4d3e
layers.1.mlp.experts.0.up_gate_proj.: weight f4[32,24] ce7d6d
layers.1.mlp.experts.1.down_proj.: weight f4[12,32] 4cd7fd
layers.1.mlp.experts.1.up_gate_proj.: weight f4[32,24] 45ab33
layers.1.mlp.experts.2.down_proj.: weight f4[12,32] 817492
layers.1.mlp.experts.2.up_gate_proj.: weight f4[32,24] 0f11f3
layers.1.mlp.gate.: weight f4[32,3] c08b16
layers.1.mlp.shared_expert.down_proj.: weight f4[24,32] ce7149
layers.1.mlp.shared_expert.up_gate_proj.: weight f4[32,48] b3a0ec
layers.1.mlp.shared_expert_gate.: weight f4[32,1] cd1b06
layers.1.post_attention_layernorm.: weight f4[32] c1f64f
layers.1.self_attn.o_proj.: weight f4[32,32] 29e5ef
layers.1.self_attn.qkv_proj.: bias f4[64] 6a130e; weight f4[32,64] 6f28d0
norm.: weight f4[32] 57588e
