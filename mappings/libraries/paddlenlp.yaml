version: 1
extends: libraries/transformers-like
library: paddlenlp
framework: pd
default: true
folder: {weights: model_state.pdparams, shards: true}
config:
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version]
  write: {architectures: ["{class_name}"], dtype: "{dtype}", paddlenlp_version: null}
habits:
  class_prefix: paddlenlp.transformers.
  heads: {pre-training: "{Model}ForPretraining"}
  ties: written
  rules: {from: "{*}", to: "{*}"}
