# Llama's tensors, with GELU, a scaled embedding, and norms that multiply by 1 + weight. Every library stores that weight.
version: 1
family: gemma
extends: llama
drop: {settings: mlp_bias, layouts: [keras-hub, paddlenlp], refuse: hidden_act}
settings:
  {vocab_size: 256000, hidden_size: 3072, intermediate_size: 24576, num_hidden_layers: 28, num_attention_heads: 16,
   num_key_value_heads: 16, head_dim: 256, max_position_embeddings: 8192, hidden_act: gelu_pytorch_tanh,
   tie_word_embeddings: true, use_bidirectional_attention: false, transformers_version: ""}
derived:
  mlp_bias: false
  # The first configs say gelu and mean the tanh form, which is how transformers 5 reads them.
  activation: "'gelu_pytorch_tanh' if hidden_act == 'gelu' else hidden_act"
  tanh_gelu: "activation in ['gelu_pytorch_tanh', 'gelu_new', 'gelu_fast']"
refuse:
  - {setting: activation, when: "activation not in ['gelu', 'gelu_python', 'relu', 'silu', 'swish'] and not tanh_gelu"}
  - {setting: use_bidirectional_attention}

layouts:
  hf:
    # Some releases of transformers 4 let this key win over hidden_act.
    config: {fixed: {hidden_activation: [null, gelu_pytorch_tanh, "{hidden_act}"]}}
    differences:
      when: "hidden_act == 'gelu' and transformers_version[:3] == '4.5' and framework == 'pt'"
      says: transformers {transformers_version} takes hidden_act gelu for the exact GELU, and transformers 5 for the tanh form.
      remedy: To keep the exact GELU, set hidden_act to gelu_python.
      only_in_source: true
  mindone:
    config: {write: {hidden_act: "{activation}"}}
    differences:
      when: hidden_act == 'gelu'
      says: mindone takes hidden_act gelu for the exact GELU, and transformers for the tanh form.
      remedy: Set hidden_act to gelu_pytorch_tanh.
      only_in_source: true
  paddlenlp:
    # Its class reads neither these nor any scaling of RoPE.
    drop: {config.fixed: [fuse_attention_qkv, fuse_attention_ffn]}
    config:
      when: model_type == family and (rope_scaling_factor or paddlenlp_version)
      drop: [torch_dtype, dtype, paddlenlp_version, rope_parameters, rope_scaling, rope_scaling_type,
        rope_scaling_factor, use_cache, return_dict, output_attentions, output_hidden_states]
      write: {tie_word_embeddings: "{tie_word_embeddings}", rope_theta: "{theta}", rope_scaling_factor: 1.0}
      inert: [fuse_attention_qkv, fuse_attention_ffn]
      fixed: {alibi: false}
    refuse:
      - {setting: attention_bias}
      - {setting: rope_type, when: "rope_type != 'default'"}
      - {setting: activation, when: "activation != 'gelu_python' and not tanh_gelu"}
    differences:
      - when: tanh_gelu
        says: paddlenlp's Gemma has only the exact GELU, and hidden_act asks for the tanh form.
        remedy: MODEL_CLASSES["pd"] gives each layer the tanh form.
        correction: activation
      - when: "dtype == 'bfloat16'"
        says: Paddle cannot multiply bfloat16 matrices on a CPU.
        remedy: There, pass dtype="float32" to from_pretrained, or convert with --dtype float32.
        only_in_output: true
