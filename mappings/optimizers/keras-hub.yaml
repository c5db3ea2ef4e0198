# Made by `make orders`, from the library's own classes.
version: 1
families:
  albert:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [albert_backbone dense, albert_backbone masked_lm_head, reversible_embedding position_embedding embedding layer_normalization
          dense transformer_encoder dense_1, reversible_embedding position_embedding embedding layer_normalization dense transformer_encoder*
          dense_1]
      masked_lm_head: [vars _intermediate_dense _intermediate_layer_norm]
      transformer_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      vars: ['*']
  bart:
    members:
      _cross_attention_layer: [query_dense key_dense value_dense output_dense]
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [reversible_embedding position_embedding layer_normalization transformer_encoder* position_embedding_1 layer_normalization_1
          transformer_decoder*]
      transformer_decoder: [_self_attention_layer _self_attention_layer_norm _cross_attention_layer _cross_attention_layer_norm
          _feedforward_intermediate_dense _feedforward_output_dense _feedforward_layer_norm]
      transformer_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      vars: ['*']
  bert:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [bert_backbone dense, bert_backbone masked_lm_head, reversible_embedding position_embedding embedding layer_normalization
          transformer_encoder* dense]
      masked_lm_head: [vars _intermediate_dense _intermediate_layer_norm]
      transformer_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      vars: ['*']
  bloom:
    members:
      _self_attention_layer: [_query_dense _key_dense _value_dense _output_dense]
      bloom_decoder: [_pre_attention_layernorm _self_attention_layer _post_attention_layernorm _mlp_intermediate_dense _mlp_output_dense]
      layers: [reversible_embedding layer_normalization bloom_decoder* layer_normalization_1]
      vars: ['*']
  clip:
    members:
      attention: [query_dense key_dense value_dense output_dense]
      clip_encoder_layer: [layer_norm_1 attention layer_norm_2 dense*]
      clip_vision_embedding: [vars patch_embedding position_embedding]
      layers: [clip_vision_embedding layer_normalization clip_encoder_layer* layer_normalization_1, clip_vision_encoder clip_text_encoder
          dense* clip_head, token_and_position_embedding clip_encoder_layer* layer_normalization]
      token_and_position_embedding: [token_embedding position_embedding]
      vars: ['*']
    buffers: [clip_vision_embedding.1]
  deberta-v2:
    members:
      _self_attention_layer: [_query_dense _key_dense _value_dense _output_dense]
      disentangled_attention_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      layers: [deberta_v3_backbone dense*, deberta_v3_backbone masked_lm_head, reversible_embedding layer_normalization relative_embedding
          disentangled_attention_encoder*]
      masked_lm_head: [vars _intermediate_dense _intermediate_layer_norm]
      relative_embedding: [vars layer_norm]
      vars: ['*']
  deit:
    members:
      dei_t_embeddings: [vars patch_embedding]
      dei_t_encoder: [encoder_layers layer_norm]
      dei_t_encoder_block: [layer_norm_1 mha layer_norm_2 mlp output_layer]
      encoder_layers: [dei_t_encoder_block*]
      layers: [dei_t_backbone dense, dei_t_embeddings dei_t_encoder]
      mha: [query_dense key_dense value_dense output_dense]
      vars: ['*']
  distilbert:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [distil_bert_backbone dense*, distil_bert_backbone masked_lm_head, token_and_position_embedding layer_normalization
          transformer_encoder*]
      masked_lm_head: [vars _intermediate_dense _intermediate_layer_norm]
      token_and_position_embedding: [token_embedding position_embedding]
      transformer_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      vars: ['*']
  gemma:
    members:
      attention: [query_dense key_dense value_dense output_dense]
      gemma_decoder_block: [pre_attention_norm attention pre_ffw_norm gating_ffw* ffw_linear]
      layers: [reversible_embedding gemma_decoder_block* rms_normalization]
      vars: ['*']
  gemma2:
    members:
      attention: [query_dense key_dense value_dense output_dense]
      gemma_decoder_block: [pre_attention_norm post_attention_norm attention pre_ffw_norm post_ffw_norm gating_ffw* ffw_linear]
      layers: [reversible_embedding gemma_decoder_block* rms_normalization]
      vars: ['*']
  gemma3_text:
    members:
      attention: [query_dense key_dense value_dense query_norm key_norm output_dense]
      gemma3_decoder_block: [pre_attention_norm post_attention_norm attention pre_ffw_norm post_ffw_norm gating_ffw* ffw_linear]
      layers: [reversible_embedding gemma3_decoder_block* rms_normalization]
      vars: ['*']
  gpt2:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [reversible_embedding position_embedding transformer_decoder* layer_normalization]
      transformer_decoder: [_self_attention_layer _self_attention_layer_norm _feedforward_intermediate_dense _feedforward_output_dense
          _feedforward_layer_norm]
      vars: ['*']
  gpt_neox:
    members:
      _self_attention_layer: [_qkv_dense _output_dense]
      gpt_neo_x_decoder: [_self_attention_layer _self_attention_layer_norm _feedforward_intermediate_dense _feedforward_output_dense
          _feedforward_layer_norm]
      layers: [reversible_embedding gpt_neo_x_decoder* layer_normalization]
      vars: ['*']
  llama:
    members:
      _self_attention_layer: [_query_dense _key_dense _value_dense _output_dense]
      layers: [reversible_embedding llama_transformer_decoder* llama_layer_norm]
      llama_transformer_decoder: [_self_attention_layer _self_attention_layernorm _feedforward_intermediate_dense _feedforward_gate_dense
          _feedforward_output_dense _feedforward_layernorm]
      vars: ['*']
  mistral:
    members:
      _self_attention_layer: [_query_dense _key_dense _value_dense _output_dense]
      layers: [reversible_embedding mistral_transformer_decoder* mistral_layer_normalization]
      mistral_transformer_decoder: [_self_attention_layer _self_attention_layernorm _feedforward_intermediate_dense _feedforward_gate_dense
          _feedforward_output_dense _feedforward_layernorm]
      vars: ['*']
  mixtral:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      _sparse_moe_block: [_sparse_feedforward_gate_dense expert_bank]
      layers: [reversible_embedding mixtral_transformer_decoder* mixtral_layer_normalization]
      mixtral_transformer_decoder: [_self_attention_layer _self_attention_layernorm _sparse_moe_block _feedforward_layernorm]
      vars: ['*']
  opt:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [token_and_position_embedding transformer_decoder* layer_normalization]
      token_and_position_embedding: [token_embedding position_embedding]
      transformer_decoder: [_self_attention_layer _self_attention_layer_norm _feedforward_intermediate_dense _feedforward_output_dense
          _feedforward_layer_norm]
      vars: ['*']
  phi3:
    members:
      attention: [query_dense key_dense value_dense output_dense]
      layers: [reversible_embedding phi3_decoder* phi3_layer_norm]
      phi3_decoder: [pre_attention_layernorm attention post_attention_layernorm feedforward_intermediate_dense feedforward_gate_dense
          feedforward_output_dense]
      vars: ['*']
  qwen2:
    members:
      _self_attention_layer: [_query_dense _key_dense _value_dense _output_dense]
      layers: [reversible_embedding qwen_transformer_decoder* qwen_layer_norm]
      qwen_transformer_decoder: [_self_attention_layer _self_attention_layernorm _feedforward_intermediate_dense _feedforward_gate_dense
          _feedforward_output_dense _feedforward_layernorm]
      vars: ['*']
  qwen2_moe:
    members:
      _self_attention_layer: [query_dense key_dense value_dense _output_dense]
      layers: [reversible_embedding qwen_moe_transformer_decoder* qwen_layer_norm]
      mlp: [_sparse_feedforward_gate_dense expert_bank shared_expert_dense shared_expert_gate_dense]
      qwen_moe_transformer_decoder: [_self_attention_layer _self_attention_layernorm mlp _feedforward_layernorm]
      shared_expert_dense: [_feedforward_intermediate_dense _feedforward_gate_dense _feedforward_output_dense]
      vars: ['*']
  qwen3:
    members:
      _self_attention_layer: [_query_dense _query_dense_layer_norm _key_dense _key_dense_layer_norm _value_dense _output_dense]
      layers: [reversible_embedding qwen3_transformer_decoder* qwen3_layer_norm]
      qwen3_transformer_decoder: [_self_attention_layer _self_attention_layernorm _feedforward_intermediate_dense _feedforward_gate_dense
          _feedforward_output_dense _feedforward_layernorm]
      vars: ['*']
  qwen3_moe:
    members:
      _self_attention_layer: [_query_dense _query_dense_layer_norm _key_dense _key_dense_layer_norm _value_dense _output_dense]
      layers: [reversible_embedding qwen3_moe_transformer_decoder* qwen3_moe_layer_norm]
      mlp: [_feedforward_intermediate_dense _feedforward_gate_dense _feedforward_output_dense, _sparse_feedforward_gate_dense
          expert_bank]
      qwen3_moe_transformer_decoder: [_self_attention_layer _self_attention_layernorm mlp _feedforward_layernorm]
      vars: ['*']
  roberta:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [roberta_backbone dense*, roberta_backbone masked_lm_head, token_and_position_embedding layer_normalization
          transformer_encoder*]
      masked_lm_head: [vars _intermediate_dense _intermediate_layer_norm]
      token_and_position_embedding: [token_embedding position_embedding]
      transformer_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      vars: ['*']
  siglip:
    members:
      attention: [query_dense key_dense value_dense output_dense]
      layers: [sig_lip_text_embedding sig_lip_encoder_layer* layer_normalization dense, sig_lip_vision_embedding sig_lip_encoder_layer*
          layer_normalization sig_lip_multi_head_attention_pooling, sig_lip_vision_encoder sig_lip_text_encoder sig_lip_head]
      mlp: [fc*]
      self_attn: [query_dense key_dense value_dense output_dense]
      sig_lip_encoder_layer: [self_attn layer_norm1 mlp layer_norm2]
      sig_lip_multi_head_attention_pooling: [vars attention layer_norm mlp]
      sig_lip_text_embedding: [token_embedding position_embedding]
      sig_lip_vision_embedding: [patch_embedding position_embedding]
      vars: ['*']
    buffers: [sig_lip_text_embedding.0, sig_lip_vision_embedding.0]
  swin:
    members:
      attn: [vars qkv proj]
      blocks: [swin_transformer_block*]
      downsample: [reduction norm]
      layers: [patch_embedding swin_transformer_stage* layer_normalization, swin_transformer_backbone dense]
      mlp: [fc*]
      patch_embedding: [proj norm]
      swin_transformer_block: [norm1 attn norm2 mlp]
      swin_transformer_stage: [blocks downsample]
      vars: ['*']
  t5:
    members:
      cross_attention: [query_projector key_projector value_projector output_projector]
      layers: [reversible_embedding t5_transformer_layer t5_transformer_layer_1 t5_layer_norm t5_transformer_layer_2 t5_transformer_layer_3
          t5_layer_norm_1]
      self_attention: [vars query_projector key_projector value_projector output_projector]
      t5_transformer_layer: [self_attention self_attention_layer_norm cross_attention cross_attention_layer_norm input_projector
          gate_projector output_projector layer_norm]
      vars: ['*']
  vit:
    members:
      encoder_layers: [vi_t_encoder_block*]
      layers: [vi_t_backbone dense, vi_t_patching_and_embedding vi_t_encoder]
      mha: [query_dense key_dense value_dense output_dense]
      mlp: [dense*]
      vars: ['*']
      vi_t_encoder: [encoder_layers layer_norm]
      vi_t_encoder_block: [layer_norm_1 mha layer_norm_2 mlp]
      vi_t_patching_and_embedding: [vars patch_embedding position_embedding]
  xlm-roberta:
    members:
      _self_attention_layer: [query_dense key_dense value_dense output_dense]
      layers: [token_and_position_embedding layer_normalization transformer_encoder*, xlm_roberta_backbone dense*, xlm_roberta_backbone
          masked_lm_head]
      masked_lm_head: [vars _intermediate_dense _intermediate_layer_norm]
      token_and_position_embedding: [token_embedding position_embedding]
      transformer_encoder: [_self_attention_layer _self_attention_layer_norm _feedforward_layer_norm _feedforward_intermediate_dense
          _feedforward_output_dense]
      vars: ['*']
