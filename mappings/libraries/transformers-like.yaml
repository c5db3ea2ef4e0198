# The class names and config keys of transformers, which several other libraries took over.
version: 1
config:
  inert: [
    # Records
    _name_or_path, name_or_path, _commit_hash, transformers_version, tokenizer_class, finetuning_task, id2label, label2id, num_labels,
    # Training
    problem_type, initializer_range, initializer_factor, init_std, gradient_checkpointing, tf_legacy_loss, attention_dropout,
    attention_probs_dropout_prob, hidden_dropout_prob, hidden_dropout, classifier_dropout, classifier_dropout_prob,
    # What is returned, and by which kernels
    return_dict, output_attentions, output_cross_attentions, output_hidden_states, use_cache, torchscript, use_bfloat16, chunk_size_feed_forward,
    attn_implementation, _attn_implementation, _attn_implementation_autoset, experts_implementation, pretraining_tp,
    # Generation
    task_specific_params, prefix, pad_token_id, bos_token_id, eos_token_id, sep_token_id, decoder_start_token_id, max_length, min_length,
    do_sample, early_stopping, num_beams, num_beam_groups, diversity_penalty, temperature, top_k, top_p, typical_p, repetition_penalty,
    length_penalty, no_repeat_ngram_size, encoder_no_repeat_ngram_size, bad_words_ids, num_return_sequences, output_scores,
    return_dict_in_generate, forced_bos_token_id, forced_eos_token_id, remove_invalid_values, exponential_decay_length_penalty,
    suppress_tokens, begin_suppress_tokens,
    # Every config takes these. A family that reads one has it among its settings.
    tie_word_embeddings, is_encoder_decoder, is_decoder, add_cross_attention, cross_attention_hidden_size,
    # What no family has: multiple choice, sequence summaries and images among the text
    vision_aspect_ratio, vision_feature_layer, vision_feature_select_strategy,
    num_choices, summary_type, summary_use_proj, summary_activation, summary_proj_to_labels, summary_first_dropout, summary_last_dropout,
    # Left in the Hub's configs by earlier releases and by other tools
    _num_labels, output_past, n_positions, transformers.js_config, sbert_ce_default_activation_function]
habits:
  prefix: "{model}."
  heads:
    base: "{Model}Model"
    encoder: "{Model}EncoderModel"
    masked-lm: "{Model}ForMaskedLM"
    causal-lm: "{Model}ForCausalLM"
    seq2seq-lm: "{Model}ForConditionalGeneration"
    pre-training: "{Model}ForPreTraining"
    sequence-classification: "{Model}ForSequenceClassification"
    token-classification: "{Model}ForTokenClassification"
    question-answering: "{Model}ForQuestionAnswering"
    image-classification: "{Model}ForImageClassification"
  config: {keys: []}
