version: 1
library: OpenAI's code
files: bare
classes:
  - names: [Encoder]
    kinds: [byte-level]
    vocabulary: [encoder.json, vocab.bpe]
    tokens: {unk: &end "<|endoftext|>", bos: *end, eos: *end}
    pre_tokenizers: {type: ByteLevel, add_prefix_space: false}
