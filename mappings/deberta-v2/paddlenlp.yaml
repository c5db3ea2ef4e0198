version: 1
extends: paddlenlp
prefix: deberta.
ties: false
heads: {masked-lm: {as: base}}  # it has such a class, which cannot be built
config:
  when: model_type == family and paddlenlp_version
  # It computes the exact GELU whatever these say.
  read: {hidden_act: "'gelu'", pooler_hidden_act: "'gelu'", conv_act: "'gelu' if conv_kernel_size else null"}
  inert: [pooler_dropout, cls_dropout, language, share_attn_key]  # the last is not share_att_key
  fixed: {z_steps: [0, 1, null]}
refuse:
  - {setting: hidden_act, when: "hidden_act != 'gelu'"}
  - {setting: conv_act, when: "conv_kernel_size and conv_act != 'gelu'"}
  - {setting: pooler_hidden_act, when: "head == 'sequence-classification' and pooler_hidden_act != 'gelu'"}
differences:
  - when: "true"
    says: paddlenlp's DeBERTa gives NaN for a padded text, at most lengths.
    remedy: >-
      Run texts without padding, or use MODEL_CLASSES["pd"], or set the encoder's get_attention_mask
      to lambda mask: mask.unsqueeze([1, 2]).
    correction: masks
  - {when: pad_token_id, says: "paddlenlp puts zeros in place of the embedding of token {pad_token_id}.", remedy: Use that token only under the mask.}
rules:
  - {from: ["cls.{*}", "lm_predictions.{*}"], ignore: paddlenlp has no such layer}
