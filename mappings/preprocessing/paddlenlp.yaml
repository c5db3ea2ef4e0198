version: 1
extends: transformers4
# These change what its classes return, so they stay only where paddlenlp itself saved them.
own_keys: [use_cache, return_dict, output_attentions, output_hidden_states]

image:
  places: {file: preprocessor_config.json}
  refuse: {when: do_normalize and not do_rescale, says: paddlenlp would normalise in whole numbers}
  classes:
    ViT: {families: []}
    CLIP:
      families: []
      write:
        {image_processor_type: CLIPImageProcessor, size: {shortest_edge: "{shortest_edge or min(size or result)}"},
         do_center_crop: "{crop != null or size != null}", crop_size: {height: "{result[0]}", width: "{result[1]}"},
         do_convert_rgb: "{channels == 3}"}
    # Its AutoImageProcessor finds none of these.
    ConvNext: null
    Bit: null
    DeiT: null
    Beit: null
    Siglip: null
    MobileNetV1: null
    MobileNetV2: null
audio: null

generation:
  # Otherwise the file was copied from transformers' folder.
  when: decode_strategy or not transformers_version
  from_config_when: _from_model_config
  from_config: [bos_token_id, eos_token_id, pad_token_id, decoder_start_token_id, forced_bos_token_id, forced_eos_token_id, no_repeat_ngram_size]
  drop: [decode_strategy, diversity_rate, max_length, min_length, trunc_input, use_fast, use_fp16_decoding, fast_ptq_sampling, paddlenlp_version]
  read:
    do_sample: "decode_strategy == 'sampling' if decode_strategy else do_sample and (num_beams or 1) == 1"
    num_beams: "num_beams if decode_strategy in ['beam_search', null] else 1"
    # Its lengths leave out the prompt.
    max_new_tokens: "max_length if max_length not in [null, 0, 20] and max_new_tokens in [null, 20] else max_new_tokens"
    min_new_tokens: min_new_tokens or min_length
    diversity_penalty: diversity_rate
  write:
    decode_strategy: "{'beam_search' if num_beams else 'sampling' if do_sample else 'greedy_search'}"
    do_sample: null
    max_new_tokens: "{max_new_tokens or max_length and max_length - (1 if has_encoder else 0)}"
    # It raises on a least length with several end tokens.
    min_new_tokens: "{null if eos_token_id != first(eos_token_id) else min_new_tokens or min_length and min_length - (1 if has_encoder else 0)}"
    diversity_rate: "{diversity_penalty if num_beam_groups else null}"
    # Or else it takes its config class's default, and masks that token in the prompt.
    pad_token_id: "{first(eos_token_id) if pad_token_id == null else pad_token_id}"
  honours: [do_sample, temperature, top_k, top_p, repetition_penalty, no_repeat_ngram_size, num_beams, num_beam_groups, diversity_penalty,
    length_penalty, early_stopping, num_return_sequences, max_length, min_length, max_new_tokens, min_new_tokens,
    forced_bos_token_id, forced_eos_token_id]
  differences:
    - when: not has_encoder and (max_length and not max_new_tokens or min_length and not min_new_tokens)
      only_in_output: true
      says: The source's max_length and min_length count the prompt too, and paddlenlp counts only the new tokens, so its text may be longer.
    - when: num_beams and length_penalty != 0
      says: >-
        With num_beams, paddlenlp divides a finished beam's score by ((length + 5) / 6) ** length_penalty,
        and transformers by length ** length_penalty, so they may choose different beams.
    - {when: num_beams and do_sample, says: "paddlenlp's beam search does not sample, so it cannot honour do_sample with num_beams."}
    - {when: "early_stopping == 'never'", says: "paddlenlp takes early_stopping = \"never\" for true."}
    - when: diversity_penalty and not num_beam_groups
      says: Without num_beam_groups, paddlenlp's diversity_rate is a penalty among a beam's own continuations, which transformers lacks.
    - when: eos_token_id != first(eos_token_id) and (num_beams or min_length or min_new_tokens)
      says: With a list as eos_token_id, paddlenlp cannot honour num_beams, min_length or min_new_tokens. Pass one eos_token_id to generate().
    - when: top_p and top_k != 0
      says: paddlenlp takes top_p as a share of all tokens' probability, and transformers as one of the top_k's, so paddlenlp may draw from a few more.
