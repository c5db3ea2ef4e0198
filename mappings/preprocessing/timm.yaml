version: 1
labels: label_names
in_config: [pretrained_cfg, label_names, label_descriptions]

image:
  places:
    - {file: config.json, key: pretrained_cfg, when: input_size or mean or std or crop_pct or interpolation}
    - {file: config.json, when: not pretrained_cfg and input_size}  # as older releases wrote it
  written: {file: config.json, key: pretrained_cfg}
  classes:
    timm:
      title: timm's pretrained_cfg
      defaults: {input_size: [3, 224, 224], interpolation: bicubic, crop_pct: 0.875, crop_mode: center,
        mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225]}
      let: {resized: "[input_size[1] / crop_pct // 1, input_size[2] / crop_pct // 1]"}
      refuse:
        - {when: "crop_mode == 'border'", says: "crop_mode is border, which pads the image"}
        - {when: "crop_mode != 'squash' and resized[0] != resized[1]", says: input_size is not square}
      read:
        shortest_edge: "null if crop_mode == 'squash' else resized[0]"
        size: "resized if crop_mode == 'squash' else null"
        crop: input_size[1:]
        crop_rounding: "'even'"
        interpolation: interpolation
        rescale: 1 / 255
        mean: mean
        std: std
      write:
        {input_size: "{[channels, result[0], result[1]]}", interpolation: "{pillow_interpolation}", crop_pct: "{crop_share}",
         crop_mode: "{'center' if shortest_edge and result[0] == result[1] else 'squash'}", mean: "{unit_mean}", std: "{unit_std}",
         test_input_size: null, test_crop_pct: null}
