# What all libraries' tokenizers share. docs/tokenizers.md explains the keys of this folder.
version: 1
# A layout's `library`, and the file here that describes its tokenizers.
libraries:
  transformers: transformers
  oneflow: transformers
  transformers 4: transformers4
  mindone: transformers4
  paddlenlp: paddlenlp
  keras-hub: keras-hub
  Google's code: google
  OpenAI's code: openai
# Stands in for any other library, and reads the originals that a folder keeps.
usual: transformers
# The settings in which families give the longest text that they take.
positions: [max_position_embeddings, n_positions]
# Families whose classes raise on the segments that their usual tokenizer gives.
without_segments: [distilbert]

# The steps of tokenizer.json. One that is not listed is carried all the same.
steps:
  BertNormalizer:
    defaults: {clean_text: true, handle_chinese_chars: true, lowercase: true, strip_accents: "{lowercase}"}
    shows_on: capitals, accents, CJK or control characters
  BertPreTokenizer: {shows_on: punctuation}
  ByteLevel:
    defaults: {add_prefix_space: true, use_regex: true, trim_offsets: true}
    inert: [trim_offsets]
    shows_on: the first word or runs of spaces
  Metaspace:
    defaults: {prepend_scheme: "{'never' if add_prefix_space == false else 'always'}", split: true}
    former: [add_prefix_space, str_rep]
    shows_on: spaces at the start or in runs
  Prepend: {shows_on: spaces at the start or in runs}
  Strip: {shows_on: spaces at either end}
  WhitespaceSplit: {shows_on: line breaks or runs of spaces}
  Whitespace: {shows_on: punctuation}
  Punctuation: {shows_on: punctuation}
  Digits: {shows_on: digits}
  Lowercase: {shows_on: capitals}
  StripAccents: {shows_on: accents}
  NFC: {shows_on: combining accents}
  NFD: {shows_on: accents}
  NFKC: &compatible {shows_on: "accents, ligatures or full-width letters"}
  NFKD: *compatible
  Precompiled: {shows_on: "line breaks, ligatures or full-width letters"}
  Replace: {shows_on: what the pattern matches}
  Split: {shows_on: what the pattern matches}

# The post-processors of tokenizer.json that have no template of their own.
post_processors:
  ByteLevel: {single: A, pair: "A B:1"}
  BertProcessing: {single: cls A sep, pair: "cls A sep B:1 sep:1"}
  RobertaProcessing: {single: cls A sep, pair: cls A sep sep B sep}
