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
  densenet:
    members:
      layers: [conv2d batch_normalization batch_normalization_1 conv2d_1 batch_normalization_2 conv2d_2 batch_normalization_3
          conv2d_3 batch_normalization_4 conv2d_4 batch_normalization_5 conv2d_5 batch_normalization_6 conv2d_6 batch_normalization_7
          conv2d_7 batch_normalization_8 conv2d_8 batch_normalization_9 conv2d_9 batch_normalization_10 conv2d_10 batch_normalization_11
          conv2d_11 batch_normalization_12 conv2d_12 batch_normalization_13 conv2d_13 batch_normalization_14 conv2d_14 batch_normalization_15
          conv2d_15 batch_normalization_16 conv2d_16 batch_normalization_17 conv2d_17 batch_normalization_18 conv2d_18 batch_normalization_19
          conv2d_19 batch_normalization_20 conv2d_20 batch_normalization_21 conv2d_21 batch_normalization_22 conv2d_22 batch_normalization_23
          conv2d_23 batch_normalization_24 conv2d_24 batch_normalization_25 conv2d_25 batch_normalization_26 conv2d_26 batch_normalization_27
          conv2d_27 batch_normalization_28 conv2d_28 batch_normalization_29 conv2d_29 batch_normalization_30 conv2d_30 batch_normalization_31
          conv2d_31 batch_normalization_32 conv2d_32 batch_normalization_33 conv2d_33 batch_normalization_34 conv2d_34 batch_normalization_35
          conv2d_35 batch_normalization_36 conv2d_36 batch_normalization_37 conv2d_37 batch_normalization_38 conv2d_38 batch_normalization_39
          conv2d_39 batch_normalization_40 conv2d_40 batch_normalization_41 conv2d_41 batch_normalization_42 conv2d_42 batch_normalization_43
          conv2d_43 batch_normalization_44 conv2d_44 batch_normalization_45 conv2d_45 batch_normalization_46 conv2d_46 batch_normalization_47
          conv2d_47 batch_normalization_48 conv2d_48 batch_normalization_49 conv2d_49 batch_normalization_50 conv2d_50 batch_normalization_51
          conv2d_51 batch_normalization_52 conv2d_52 batch_normalization_53 conv2d_53 batch_normalization_54 conv2d_54 batch_normalization_55
          conv2d_55 batch_normalization_56 conv2d_56 batch_normalization_57 conv2d_57 batch_normalization_58 conv2d_58 batch_normalization_59
          conv2d_59 batch_normalization_60 conv2d_60 batch_normalization_61 conv2d_61 batch_normalization_62 conv2d_62 batch_normalization_63
          conv2d_63 batch_normalization_64 conv2d_64 batch_normalization_65 conv2d_65 batch_normalization_66 conv2d_66 batch_normalization_67
          conv2d_67 batch_normalization_68 conv2d_68 batch_normalization_69 conv2d_69 batch_normalization_70 conv2d_70 batch_normalization_71
          conv2d_71 batch_normalization_72 conv2d_72 batch_normalization_73 conv2d_73 batch_normalization_74 conv2d_74 batch_normalization_75
          conv2d_75 batch_normalization_76 conv2d_76 batch_normalization_77 conv2d_77 batch_normalization_78 conv2d_78 batch_normalization_79
          conv2d_79 batch_normalization_80 conv2d_80 batch_normalization_81 conv2d_81 batch_normalization_82 conv2d_82 batch_normalization_83
          conv2d_83 batch_normalization_84 conv2d_84 batch_normalization_85 conv2d_85 batch_normalization_86 conv2d_86 batch_normalization_87
          conv2d_87 batch_normalization_88 conv2d_88 batch_normalization_89 conv2d_89 batch_normalization_90 conv2d_90 batch_normalization_91
          conv2d_91 batch_normalization_92 conv2d_92 batch_normalization_93 conv2d_93 batch_normalization_94 conv2d_94 batch_normalization_95
          conv2d_95 batch_normalization_96 conv2d_96 batch_normalization_97 conv2d_97 batch_normalization_98 conv2d_98 batch_normalization_99
          conv2d_99 batch_normalization_100 conv2d_100 batch_normalization_101 conv2d_101 batch_normalization_102 conv2d_102
          batch_normalization_103 conv2d_103 batch_normalization_104 conv2d_104 batch_normalization_105 conv2d_105 batch_normalization_106
          conv2d_106 batch_normalization_107 conv2d_107 batch_normalization_108 conv2d_108 batch_normalization_109 conv2d_109
          batch_normalization_110 conv2d_110 batch_normalization_111 conv2d_111 batch_normalization_112 conv2d_112 batch_normalization_113
          conv2d_113 batch_normalization_114 conv2d_114 batch_normalization_115 conv2d_115 batch_normalization_116 conv2d_116
          batch_normalization_117 conv2d_117 batch_normalization_118 conv2d_118 batch_normalization_119 conv2d_119 batch_normalization_120,
        dense_net_backbone dense]
      vars: ['*']
    buffers: [batch_normalization.2, batch_normalization.3]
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
  efficientnet:
    members:
      layers: [conv2d batch_normalization depthwise_conv2d batch_normalization_1 conv2d_1 conv2d_2 conv2d_3 batch_normalization_2
          conv2d_4 batch_normalization_3 depthwise_conv2d_1 batch_normalization_4 conv2d_5 conv2d_6 conv2d_7 batch_normalization_5
          conv2d_8 batch_normalization_6 depthwise_conv2d_2 batch_normalization_7 conv2d_9 conv2d_10 conv2d_11 batch_normalization_8
          conv2d_12 batch_normalization_9 depthwise_conv2d_3 batch_normalization_10 conv2d_13 conv2d_14 conv2d_15 batch_normalization_11
          conv2d_16 batch_normalization_12 depthwise_conv2d_4 batch_normalization_13 conv2d_17 conv2d_18 conv2d_19 batch_normalization_14
          conv2d_20 batch_normalization_15 depthwise_conv2d_5 batch_normalization_16 conv2d_21 conv2d_22 conv2d_23 batch_normalization_17
          conv2d_24 batch_normalization_18 depthwise_conv2d_6 batch_normalization_19 conv2d_25 conv2d_26 conv2d_27 batch_normalization_20
          conv2d_28 batch_normalization_21 depthwise_conv2d_7 batch_normalization_22 conv2d_29 conv2d_30 conv2d_31 batch_normalization_23
          conv2d_32 batch_normalization_24 depthwise_conv2d_8 batch_normalization_25 conv2d_33 conv2d_34 conv2d_35 batch_normalization_26
          conv2d_36 batch_normalization_27 depthwise_conv2d_9 batch_normalization_28 conv2d_37 conv2d_38 conv2d_39 batch_normalization_29
          conv2d_40 batch_normalization_30 depthwise_conv2d_10 batch_normalization_31 conv2d_41 conv2d_42 conv2d_43 batch_normalization_32
          conv2d_44 batch_normalization_33 depthwise_conv2d_11 batch_normalization_34 conv2d_45 conv2d_46 conv2d_47 batch_normalization_35
          conv2d_48 batch_normalization_36 depthwise_conv2d_12 batch_normalization_37 conv2d_49 conv2d_50 conv2d_51 batch_normalization_38
          conv2d_52 batch_normalization_39 depthwise_conv2d_13 batch_normalization_40 conv2d_53 conv2d_54 conv2d_55 batch_normalization_41
          conv2d_56 batch_normalization_42 depthwise_conv2d_14 batch_normalization_43 conv2d_57 conv2d_58 conv2d_59 batch_normalization_44
          conv2d_60 batch_normalization_45 depthwise_conv2d_15 batch_normalization_46 conv2d_61 conv2d_62 conv2d_63 batch_normalization_47
          conv2d_64 batch_normalization_48, efficient_net_backbone dense]
      vars: ['*']
    buffers: [batch_normalization.2, batch_normalization.3]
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
  mobilenet_v3:
    members:
      conv_bn_act_block: [conv batch_normalization]
      depthwise_conv_block: [conv1 batch_normalization1 se_layer conv2 batch_normalization2]
      inverted_residual_block: [conv1 batch_normalization1 conv2 batch_normalization2 squeeze_excite conv3 batch_normalization3]
      layers: [conv2d batch_normalization depthwise_conv_block inverted_residual_block* conv_bn_act_block, mobile_net_backbone
          conv2d dense]
      se_layer: [conv_reduce conv_expand]
      squeeze_excite: [conv_reduce conv_expand]
      vars: ['*']
    buffers: [batch_normalization.2, batch_normalization.3]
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
  vgg:
    members:
      layers: [conv2d* dense, vgg_backbone sequential]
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
