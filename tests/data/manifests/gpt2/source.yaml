# Made by `make manifests FAMILY=gpt2`.
confirmed_by: transformers 5.27.1
how: from_pretrained took a model of each config with no key missing or unexpected, and save_pretrained
  wrote these names, dtypes and shapes. safetensors read them.
cases:
  gpt2: {head: causal-lm, config: '{"vocab_size": 37, "n_embd": 12, "n_layer": 2, "n_head": 3, "n_positions":
      32, "bos_token_id": 1, "eos_token_id": 2, "model_type": "gpt2", "architectures": ["GPT2LMHeadModel"]}'}
  gpt2-base: {head: base, config: '{"vocab_size": 37, "n_embd": 12, "n_layer": 2, "n_head": 3, "n_positions":
      32, "bos_token_id": 1, "eos_token_id": 2, "model_type": "gpt2", "n_inner": 20, "layer_norm_epsilon":
      0.001, "architectures": ["GPT2Model"]}'}
  gpt2-untied: {head: causal-lm, config: '{"vocab_size": 37, "n_embd": 12, "n_layer": 2, "n_head": 3,
      "n_positions": 32, "bos_token_id": 1, "eos_token_id": 2, "model_type": "gpt2", "tie_word_embeddings":
      false, "architectures": ["GPT2LMHeadModel"]}'}
---
of: gpt2 gpt2-untied
transformer.h.0.attn.c_attn.: bias f4[36]; weight f4[12,36]
transformer.h.0.attn.c_proj.: bias f4[12]; weight f4[12,12]
transformer.h.0.ln_1.: bias f4[12]; weight f4[12]
transformer.h.0.ln_2.: bias f4[12]; weight f4[12]
transformer.h.0.mlp.c_fc.: bias f4[48]; weight f4[12,48]
transformer.h.0.mlp.c_proj.: bias f4[12]; weight f4[48,12]
transformer.h.1.attn.c_attn.: bias f4[36]; weight f4[12,36]
transformer.h.1.attn.c_proj.: bias f4[12]; weight f4[12,12]
transformer.h.1.ln_1.: bias f4[12]; weight f4[12]
transformer.h.1.ln_2.: bias f4[12]; weight f4[12]
transformer.h.1.mlp.c_fc.: bias f4[48]; weight f4[12,48]
transformer.h.1.mlp.c_proj.: bias f4[12]; weight f4[48,12]
transformer.ln_f.: bias f4[12]; weight f4[12]
transformer.wpe.: weight f4[32,12]
transformer.wte.: weight f4[37,12]
---
of: gpt2-base
h.0.attn.c_attn.: bias f4[36]; weight f4[12,36]
h.0.attn.c_proj.: bias f4[12]; weight f4[12,12]
h.0.ln_1.: bias f4[12]; weight f4[12]
h.0.ln_2.: bias f4[12]; weight f4[12]
h.0.mlp.c_fc.: bias f4[20]; weight f4[12,20]
h.0.mlp.c_proj.: bias f4[12]; weight f4[20,12]
h.1.attn.c_attn.: bias f4[36]; weight f4[12,36]
h.1.attn.c_proj.: bias f4[12]; weight f4[12,12]
h.1.ln_1.: bias f4[12]; weight f4[12]
h.1.ln_2.: bias f4[12]; weight f4[12]
h.1.mlp.c_fc.: bias f4[20]; weight f4[12,20]
h.1.mlp.c_proj.: bias f4[12]; weight f4[20,12]
ln_f.: bias f4[12]; weight f4[12]
wpe.: weight f4[32,12]
wte.: weight f4[37,12]
---
of: gpt2-untied
lm_head.: weight f4[37,12]
