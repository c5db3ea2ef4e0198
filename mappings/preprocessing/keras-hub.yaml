version: 1
labels: file

image:
  places:
    - {archive: .keras, file: config.json, key: config.preprocessor.config.image_converter}
    - {archive: .keras, file: config.json, key: config.preprocessor, when: &is_layer "class_name[-12:] != 'Preprocessor'"}
    - {file: task.json, key: config.preprocessor.config.image_converter}
    - {file: task.json, key: config.preprocessor, when: *is_layer}
    - {file: preprocessor.json, key: config.image_converter}
    - {file: image_converter.json}
  written: {file: image_converter.json}
  channels_last: true
  differences:
    - when: "family == 'dinov2' and result != shape[1:]"
      says: >-
        The images are prepared at another size than the config's image_size, and keras-hub's DINOv2 takes only the size
        that it is built for. Passing image_shape to from_preset resizes its positions, but by another bicubic kernel than
        transformers', so the results differ. The usage lines resize them as transformers does.
  # A task's preprocessor, around the converter.
  wrapper:
    file: preprocessor.json
    when: has_classifier
    content:
      module: "{base_module[:-9]}_image_classifier_preprocessor"
      class_name: "{base_class[:-8]}ImageClassifierPreprocessor"
      registered_name: "keras_hub>{base_class[:-8]}ImageClassifierPreprocessor"
      config: {image_converter: "{written}"}
  classes:
    converter:
      title: keras-hub's ImageConverter
      refuse:
        - when: "module[:10] != 'keras_hub.' or class_name[-14:] != 'ImageConverter' or class_name[:-14] not in ['', base_class[:-8]]"
          says: its class is neither ImageConverter nor the model's own converter
        - {when: config.pad_to_aspect_ratio, says: pad_to_aspect_ratio pads the image}
        - {when: config.height or config.variance or config.norm_mean, says: it has the keys of an early keras-hub. Load it and save it again}
      read:
        size: config.image_size
        crop_to_aspect_ratio: config.crop_to_aspect_ratio != false
        interpolation: config.interpolation or 'bilinear'
        antialias: config.antialias == true
        scale: 1 if config.scale == null else config.scale
        offset: config.offset or 0
      write:
        module: "{base_module[:-9]}_image_converter"
        class_name: "{base_class[:-8]}ImageConverter"
        registered_name: "keras_hub>{base_class[:-8]}ImageConverter"
        config:
          image_size: "{result if size or shortest_edge or crop else null}"
          crop_to_aspect_ratio: "{crop_to_aspect_ratio or size == null}"
          interpolation: "{'area' if interpolation == 'box' else 'bilinear' if interpolation == 'hamming' else 'lanczos3' if interpolation == 'lanczos' else interpolation}"
          antialias: "{antialias}"
          scale: "{scale}"
          offset: "{offset}"

audio:
  places:
    - {archive: .keras, file: config.json, key: config.preprocessor.config.audio_converter}
    - {file: task.json, key: config.preprocessor.config.audio_converter}
    - {file: preprocessor.json, key: config.audio_converter}
    - {file: audio_converter.json}
  written: {file: audio_converter.json}
  class: class_name
  suffixes: [AudioConverter]
  classes:
    Whisper:
      title: keras-hub's WhisperAudioConverter
      read:
        {feature_size: config.num_mels or 80, sampling_rate: config.sampling_rate or 16000, hop_length: config.stride or 160,
         chunk_length: config.max_audio_length or 30, n_fft: config.num_fft_bins or 400}
      write:
        module: keras_hub.src.models.whisper.whisper_audio_converter
        class_name: WhisperAudioConverter
        registered_name: keras_hub>WhisperAudioConverter
        config: {num_mels: "{feature_size}", sampling_rate: "{sampling_rate}", stride: "{hop_length}", max_audio_length: "{chunk_length}", num_fft_bins: "{n_fft}"}

generation:
  # task.json could hold a sampler in its compile_config, but Keras would then build the optimizer's state on loading.
  samplers:
    - {when: has_encoder, code: ""}  # the usage lines have a loop of their own
    - {when: num_beams, code: "keras_hub.samplers.BeamSampler(num_beams={num_beams})"}
    - {when: not do_sample and penalty_alpha and (top_k or 50) > 1, code: "keras_hub.samplers.ContrastiveSampler(k={top_k or 50}, alpha={penalty_alpha})"}
    - {when: not do_sample, code: keras_hub.samplers.GreedySampler()}
    - {when: top_p, code: "keras_hub.samplers.TopPSampler(p={top_p}, k={null if top_k == 0 else min(top_k or 50, vocabulary)}, temperature={temperature or 1.0})"}
    - {when: top_k == 0, code: "keras_hub.samplers.RandomSampler(temperature={temperature or 1.0})"}
    - {code: "keras_hub.samplers.TopKSampler(k={min(top_k or 50, vocabulary)}, temperature={temperature or 1.0})"}
  honours: [do_sample, temperature, top_k, top_p, num_beams, penalty_alpha]
  differences:
    - when: has_encoder and (num_beams or do_sample or penalty_alpha)
      only_in_output: true
      says: For a model with an encoder, the usage lines for keras-hub decode greedily, whatever num_beams, do_sample and penalty_alpha say.
    - when: num_beams and not has_encoder
      only_in_output: true
      says: With num_beams, keras-hub's BeamSampler does not set finished beams aside or weigh their lengths, so it may choose another beam.
    - {when: num_beams and do_sample and not has_encoder, only_in_output: true, says: "keras-hub's BeamSampler does not sample, so it cannot honour do_sample with num_beams."}
    - when: top_p and top_k != 0 and not has_encoder
      only_in_output: true
      says: keras-hub takes top_p as a share of all tokens' probability, and transformers as one of the top_k's, so keras-hub may draw from a few more.
