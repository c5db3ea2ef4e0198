"""The values that the sweep gives to each setting. A number or a switch needs no entry."""

# Keys that say what a model is or how it is stored, those that take a class or a model, and the
# nested configs of composite models.
NO_SETTINGS = {
    *("se_layer", "round_chs_fn"),
    *("architectures", "model_type", "transformers_version", "paddlenlp_version"),
    *("dtype", "torch_dtype", "mindspore_dtype", "head_dtype", "device", "quantization_config"),
    *("backbone", "preprocessor", "block", "block_fn", "embed_layer", "mlp_layer", "attn_layer"),
    *("text_config", "text_encoder", "vision_config", "vision_encoder", "decoder", "generator"),
}
# An id that the seeded inputs hold, so that it shows if a library treats it apart.
TOKEN = 7
ACTIVATIONS = ["relu", "gelu", "gelu_new", "silu", "mish"]
EPSILON = [1e-3]  # the largest that Paddle's layer norm takes
LINEAR_ROPE = {"rope_type": "linear", "factor": 3.0}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 24,
}
YARN_ROPE = {"rope_type": "yarn", "factor": 2.0}
ROPES = [LINEAR_ROPE, LLAMA3_ROPE, YARN_ROPE]


def _each(names, values):
    return dict.fromkeys(names.split(), values)


def _other_heads(present):
    """A list has a number for each stage."""
    return [[1] * len(present) if isinstance(present, list) else 2 * present]


def _image_shapes(shape):
    height, width, channels = shape
    shapes = [[height, width, 1]]
    if height:
        shapes += [[2 * height, 2 * width, channels], [height, 2 * width, channels]]
    return shapes


def _last_changed(values):
    """A list with a value for each stage or block, with another in its last place."""
    *others, last = values
    if isinstance(last, list):
        return [[*others, *_last_changed(last)]]
    if isinstance(last, str):
        return [[*others, "unfused" if last == "v1" else "relu"]]
    return [[*others, not last if isinstance(last, bool) else 2 * last or 1]]


# A list of values, or a function from the present value to such a list.
VALUES = {
    **_each("hidden_act activation_function dense_act_fn hidden_activation", ACTIVATIONS),
    **_each("layer_norm_eps layer_norm_epsilon rms_norm_eps", EPSILON),
    **_each("pool_act pooler_act summary_activation", ["relu"]),
    **_each("pad_token_id bos_token_id eos_token_id sep_token_id eol_token_id", [TOKEN]),
    **_each("decoder_start_token_id forced_bos_token_id forced_eos_token_id", [TOKEN]),
    **_each("suppress_tokens begin_suppress_tokens", [[TOKEN]]),
    **_each("classifier_dropout dropout hidden_dropout init_std initializer_range", [0.3]),
    **_each("top_p typical_p initializer_factor partial_rotary_factor", [0.5]),
    **_each("finetuning_task prefix name_or_path", ["other"]),
    "name": lambda present: [f"other_{present}"],
    **_each("gradient_checkpointing output_cross_attentions seq_aux", [True]),
    **_each(
        "sliding_window sliding_window_size attention_chunk_size ignore_index num_choices", [5]
    ),
    **_each("cross_attention_hidden_size n_inner intermediate_dim", [28]),
    **_each("rope_frequency_adjustment_factor rope_low_freq_factor rope_high_freq_factor", [4.0]),
    **_each("long_sequence_init_args dpo_config task_specific_params", [{"beta": 1}]),
    "activation": ["softmax", "gelu", "silu"],
    "feed_forward_proj": ["gated-gelu", "gated-silu", "gated-relu", "gelu"],
    "position_embedding_type": ["relative_key"],
    "relative_attention_max_distance": [20],
    "rope_parameters": [{"rope_theta": 9.0, **rope} for rope in ({}, *ROPES)],
    "rope_scaling": ROPES,
    "rope_scaling_type": ["linear", "ntk"],
    "rope_pretraining_sequence_length": [24],
    "long_sequence_strategy_type": ["embedding_strategies"],
    "long_sequence_strategy_name": ["RotaryEmbedding"],
    "is_causal": [False, True],
    "use_cache": lambda present: [not present],
    "tie_word_embeddings": lambda present: [not present],
    "head_dim": [6],
    "mlp_only_layers": [[0], [1]],
    "layer_types": lambda present: [
        ["full_attention", "sliding_attention" if present else "full_attention"]
    ],
    "kv_sharing_modes": [["own"] * 2],
    "num_kv_shared_layers": [1],
    "scale_decoder_outputs": lambda present: [not present],
    **_each("pooling_intermediate_dim embedding_dim", [28]),
    **_each("attn_logit_softcapping final_logit_softcapping", [2.5]),
    **_each("attention_logit_soft_cap final_logit_soft_cap", [2.5]),
    "use_bidirectional_attention": lambda present: [not present],
    "rope_scaling_short_factor": [[1.0, 2.0, 3.0, 4.0]],
    "rope_scaling_long_factor": [[2.0, 3.0, 4.0, 5.0]],
    "pruned_heads": [{"0": [1]}],
    "id2label": lambda labels: [{index: f"not {label}" for index, label in labels.items()}],
    "label2id": [{"other": 0}],
    "problem_type": ["multi_label_classification"],
    "tokenizer_class": ["BertTokenizer"],
    "summary_type": ["mean"],
    "bad_words_ids": [[[TOKEN]]],
    "exponential_decay_length_penalty": [[5, 1.5]],
    "chunk_size_feed_forward": [1],
    "recompute_granularity": ["core_attn"],
    "refined_recompute": ["flash_attn:1"],
    "no_recompute_layers": [[0]],
    "vision_aspect_ratio": ["anyres"],
    "vision_feature_layer": [-1],
    "vision_feature_select_strategy": ["full"],
    # DeBERTa
    "embedding_size": lambda size: [2 * size if size else 8],
    **_each("max_relative_positions position_buckets", [14]),
    "attention_head_size": [6],
    "cls_dropout": [0.3],
    "conv_act": ["gelu"],
    "conv_groups": [2],
    "conv_kernel_size": [3],
    "norm_rel_ebd": ["none"],
    "pooler_hidden_act": ["tanh"],
    "pos_att_type": [["c2p"]],
    "z_steps": [2],
    # BLOOM's other name for hidden_size
    "n_embed": [24],
    # Images
    "image_size": lambda size: [2 * size if size else 8],
    "image_shape": _image_shapes,
    "position_embedding_shape": [[24, 24]],
    **_each("num_heads num_attention_heads", _other_heads),
    "vision_use_head": [False],
    "patch_size": lambda size: [6] if isinstance(size, int) else [[6, 6], [4, 6]],
    "pooling": lambda present: ["gap" if present == "token" else "max"],
    "data_format": ["channels_first"],
    **_each("depths layers stackwise_num_blocks", [[1, 2, 1, 1]]),
    **_each("hidden_sizes channels stackwise_num_filters", [[64, 32, 32, 64]]),
    "layer_type": ["bottleneck"],
    "block_type": ["bottleneck_block", "basic_block_vd"],
    "input_conv_filters": [[32]],
    "input_conv_kernel_sizes": [[3]],
    "stackwise_num_strides": [[1, 2, 2, 1]],
    "stage_names": [["stem", "a", "b", "c", "stage4"]],
    "out_features": [["stage1"]],
    "out_indices": [[1]],
    "intermediate_activation": ["relu", "gelu"],
    "intermediate_output_index": [0],
    "global_pool": ["max"],
    "output_stride": [16],
    "stem_type": ["deep"],
    "act_layer": ["silu"],
    "norm_layer": ["groupnorm"],
    "embed_norm_layer": ["layernorm"],
    "fc_norm": [True],
    "init_values": [0.1],
    "pos_embed": ["none"],
    "weight_init": ["jax"],
    **_each("dims block_config stackwise_num_repeats stackwise_output_filters", _last_changed),
    **_each("stackwise_expansion stackwise_kernel_size stackwise_padding", _last_changed),
    **_each("stackwise_se_ratio stackwise_activation stackwise_block_types", _last_changed),
    **_each("stackwise_width_coefficients stackwise_depth_coefficients", _last_changed),
    **_each("stackwise_kernel_sizes stackwise_input_filters stackwise_strides", _last_changed),
    **_each("stackwise_expansion_ratios stackwise_squeeze_and_excite_ratios", _last_changed),
    **_each("stackwise_force_input_filters stackwise_nores_option", _last_changed),
    **_each("input_activation output_activation projection_activation", ["relu"]),
    **_each("pad_type stem_conv_padding", ["same"]),
    "input_shape": _image_shapes,
    "head_hidden_size": [7],
    "norm_eps": EPSILON,
    "aa_layer": ["avg"],
    "block_args": [{"attn_layer": "se"}],
}


def name_of(key):
    return key.rpartition(".")[2]


def other_values(key, present):
    """Values for a setting that differ from its present one."""
    values = VALUES.get(name_of(key))
    if callable(values):
        return values(present)
    if values is not None:
        return [value for value in values if value != present]
    if isinstance(present, bool):
        return [not present]
    assert isinstance(present, int | float), f"Give {key} a value in {__file__}."
    if present == 0:
        return [1 if isinstance(present, int) and "drop" not in key else 0.25]
    return [2 * present]
