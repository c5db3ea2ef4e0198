# Google's folders hold a vocabulary alone. The casing is a flag of its scripts.
version: 1
library: Google's code
files: bare
classes:
  - names: [FullTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocab.txt]
    settings: {do_lower_case: true}
    varies: [do_lower_case]
    casing: do_lower_case
    tokens: {unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    normalizers: {type: BertNormalizer, lowercase: "{do_lower_case}"}
    pre_tokenizers: {type: BertPreTokenizer}
    single: cls A sep
    pair: &pair "cls A sep B:1 sep:1"
    segments: true

  - names: [FullTokenizer]
    kinds: [unigram]
    vocabulary: [30k-clean.model]
    sentencepiece_steps: true
    settings: {do_lower_case: true}
    varies: [do_lower_case]
    casing: do_lower_case
    tokens: {unk: <unk>, sep: "[SEP]", pad: <pad>, cls: "[CLS]", mask: "[MASK]"}
    normalizers:
      - {type: Replace, pattern: {String: "``"}, content: '"'}
      - {type: Replace, pattern: {String: "''"}, content: '"'}
      - {type: NFKD}
      - {type: StripAccents}
      - {type: Lowercase, when: do_lower_case}
    single: cls A sep
    pair: *pair
    segments: true
