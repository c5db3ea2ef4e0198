# transformers 5. docs/preprocessing.md explains the keys.
version: 1
labels: id2label

image:
  places:
    - {file: processor_config.json, key: image_processor}
    - {file: preprocessor_config.json}
  written: {file: preprocessor_config.json}
  class: image_processor_type or feature_extractor_type
  suffixes: [ImageProcessor, ImageProcessorFast, ImageProcessorPil, FeatureExtractor]
  usage:
    - from transformers import AutoImageProcessor
    - pixels = AutoImageProcessor.from_pretrained(folder)(image, return_tensors="np")["pixel_values"]
  defaults: {do_resize: true, do_center_crop: false, do_rescale: true, do_normalize: true, rescale_factor: 0.00392156862745098,
    resample: 3, image_mean: 0.5, image_std: 0.5, crop_size: 224, default_to_square: true}
  let:
    # Older files give a size as one number, or as a list.
    is_number: "not size.height and not size.shortest_edge and size == first(size)"
    edge: "size if is_number and not default_to_square else size.shortest_edge"
  refuse:
    - {when: auto_map, says: auto_map names code of the model's own}
    - {when: do_pad, says: do_pad pads the image}
    - {when: "do_resize and (size.longest_edge or size.max_height)", says: size limits the longer edge}
  read:
    shortest_edge: edge if do_resize else null
    size: "null if edge or not do_resize else [size.height, size.width] if size.height else size"
    crop: "null if not do_center_crop else [crop_size.height, crop_size.width] if crop_size.height else crop_size"
    interpolation: resample
    rescale: rescale_factor if do_rescale else 1
    mean: image_mean if do_normalize else 0
    std: image_std if do_normalize else 1
  write:
    {do_resize: "{size != null or shortest_edge != null}", resample: "{resample}", do_rescale: true, rescale_factor: "{rescale}",
     do_normalize: true, image_mean: "{mean}", image_std: "{std}"}
  classes:
    ViT:
      families: [vit, vit_mae, vit_msn, swin, swinv2]
      defaults: {size: 224, resample: 2}
      # Only transformers 5's takes a shortest edge or a crop, so neither is written.
      write: {image_processor_type: ViTImageProcessor, size: {height: "{result[0]}", width: "{result[1]}"}}
    ConvNext:
      families: [resnet, convnext, convnextv2, regnet, cvt]
      defaults: {size: 384, default_to_square: false, crop_pct: 0.875}
      refuse:
        - {when: do_center_crop, says: do_center_crop is read by transformers 5 and not by 4}
        - {when: do_resize and not edge, says: size has no shortest_edge}
      read:
        shortest_edge: "edge / crop_pct // 1 if do_resize and edge < 384 else null"
        size: "edge if do_resize and edge >= 384 else null"
        crop: "edge if do_resize else null"
      write: {image_processor_type: ConvNextImageProcessor, size: {shortest_edge: "{result[0]}"}, crop_pct: "{crop_share}"}
    Bit:
      families: [bit, dinov2]
      defaults: &clip {size: 224, default_to_square: false, do_center_crop: true,
        image_mean: [0.48145466, 0.4578275, 0.40821073], image_std: [0.26862954, 0.26130258, 0.27577711]}
      write:
        {image_processor_type: BitImageProcessor, size: "{size_object}", do_center_crop: "{crop != null}",
         crop_size: {height: "{result[0]}", width: "{result[1]}"}, do_convert_rgb: "{channels == 3}"}
    CLIP:
      families: [clip, clip_vision_model]
      defaults: *clip
      write:
        {image_processor_type: CLIPImageProcessor, size: "{size_object}", do_center_crop: "{crop != null}",
         crop_size: {height: "{result[0]}", width: "{result[1]}"}, do_convert_rgb: "{channels == 3}"}
    DeiT:
      families: [deit]
      defaults: {size: 256, do_center_crop: true}
      write:
        {image_processor_type: DeiTImageProcessor, size: {height: "{(size or result)[0]}", width: "{(size or result)[1]}"},
         do_center_crop: "{crop != null}", crop_size: {height: "{result[0]}", width: "{result[1]}"}}
    Beit: {families: [beit], defaults: {size: 224}}
    Siglip:
      families: [siglip, siglip_vision_model]
      defaults: {size: {height: 224, width: 224}, default_to_square: false}
      write: {image_processor_type: SiglipImageProcessor, size: {height: "{result[0]}", width: "{result[1]}"}}
    MobileNetV1:
      families: [mobilenet_v1]
      defaults: &mobilenet {size: 256, default_to_square: false, do_center_crop: true, resample: 2}
    MobileNetV2: {families: [mobilenet_v2], defaults: *mobilenet}

audio:
  places:
    - {file: processor_config.json, key: feature_extractor}
    - {file: processor_config.json, key: audio_processor}
    - {file: preprocessor_config.json}
  written: {file: preprocessor_config.json}
  class: feature_extractor_type
  suffixes: [FeatureExtractor]
  refuse: {when: auto_map, says: auto_map names code of the model's own}
  classes:
    Whisper:
      families: [whisper]
      defaults: {feature_size: 80, sampling_rate: 16000, hop_length: 160, chunk_length: 30, n_fft: 400, padding_value: 0, dither: 0}
      refuse: {when: "padding_side == 'left'", says: padding_side is left}
      read: {feature_size: feature_size, sampling_rate: sampling_rate, hop_length: hop_length, chunk_length: chunk_length, n_fft: n_fft,
        padding_value: padding_value, dither: dither}
      write:
        {feature_extractor_type: WhisperFeatureExtractor, feature_size: "{feature_size}", sampling_rate: "{sampling_rate}",
         hop_length: "{hop_length}", chunk_length: "{chunk_length}", n_fft: "{n_fft}", padding_value: "{padding_value}", dither: "{dither}"}

generation:
  differences:
    - when: penalty_alpha or num_beam_groups or dola_layers or force_words_ids
      only_in_output: true
      says: >-
        transformers 5 has no code of its own for penalty_alpha, num_beam_groups, dola_layers or force_words_ids:
        generate() asks for trust_remote_code=True, and fetches it from the Hub.
