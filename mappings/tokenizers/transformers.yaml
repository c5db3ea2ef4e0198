# transformers 5. A named class takes only the vocabulary from tokenizer.json, and builds the steps itself.
version: 1
library: transformers
files: pretrained
load: [from transformers import AutoTokenizer, tokenizer = AutoTokenizer.from_pretrained(folder)]
opens: [transformers, transformers4]
invents_vocabulary: true
merges_by_id: true
unread_beside_file: [add_bos_token, add_eos_token]
requires: {split_special_tokens: false}
# The name that version 4 knows too.
general: PreTrainedTokenizerFast
usual: {bert: BertTokenizer, electra: BertTokenizer, albert: AlbertTokenizer, gpt2: GPT2Tokenizer, t5: T5Tokenizer, llama: PreTrainedTokenizerFast,
  roberta: RobertaTokenizer, xlm-roberta: XLMRobertaTokenizer, distilbert: DistilBertTokenizer}
imposed: {mistral: PreTrainedTokenizerFast, qwen2: Qwen2Tokenizer}

classes:
  - names: [PreTrainedTokenizerFast, TokenizersBackend, BloomTokenizer]
    pipeline: file
    vocabulary: [tokenizer.model]
    sentencepiece_steps: true
    settings: {add_bos_token: false, add_eos_token: false}
    single: &single "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''}"
    pair: &pair "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''} {'bos:1' if add_bos_token else ''} B:1 {'eos:1' if add_eos_token else ''}"

  - names: [BertTokenizer, ElectraTokenizer, DistilBertTokenizer, MobileBertTokenizer]
    kinds: [wordpiece]
    pipeline: rebuilt
    vocabulary: [vocab.txt]
    written: true
    settings: {do_lower_case: true, strip_accents: null, tokenize_chinese_chars: true}
    varies: [do_lower_case, strip_accents, tokenize_chinese_chars]
    casing: do_lower_case
    tokens: {unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    normalizers: {type: BertNormalizer, lowercase: "{do_lower_case}", strip_accents: "{strip_accents}", handle_chinese_chars: "{tokenize_chinese_chars}"}
    pre_tokenizers: {type: BertPreTokenizer}
    always_wraps: true
    single: cls A sep
    pair: "cls A sep B:1 sep:1"
    segments: true

  - names: [GPT2Tokenizer]
    kinds: [byte-level]
    pipeline: rebuilt
    vocabulary: [vocab.json, merges.txt]
    written: true
    settings: {add_prefix_space: false, add_bos_token: false, add_eos_token: false}
    varies: [add_prefix_space]
    tokens: {unk: &end "<|endoftext|>", bos: *end, eos: *end}
    pre_tokenizers: &bytes {type: ByteLevel, add_prefix_space: "{add_prefix_space == true}"}
    single: *single
    pair: *pair

  - names: [RobertaTokenizer, BartTokenizer]
    kinds: [byte-level]
    pipeline: rebuilt
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false}
    tokens: &fairseq {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: <unk>, pad: <pad>, mask: <mask>}
    pre_tokenizers: *bytes
    always_wraps: true
    single: cls A sep
    pair: cls A sep sep B sep

  - names: [Qwen2Tokenizer]
    kinds: [byte-level]
    pipeline: rebuilt
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false, add_bos_token: false, add_eos_token: false}
    tokens: {unk: *end, eos: *end, pad: *end}
    normalizers: {type: NFC}
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '(?i:''s|''t|''re|''ve|''m|''ll|''d)|[^\r\n\p{{L}}\p{{N}}]?\p{{L}}+|\p{{N}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+'}
        behavior: Isolated
        invert: false
      - {type: ByteLevel, add_prefix_space: "{add_prefix_space == true}", use_regex: false}
    single: *single
    pair: *pair

  - names: [LlamaTokenizer]
    kinds: [piece-bpe]
    pipeline: rebuilt
    vocabulary: [tokenizer.model]
    settings: {legacy: false, add_prefix_space: null, add_bos_token: false, add_eos_token: false, padding_side: left}
    tokens: {unk: <unk>, bos: <s>, eos: </s>}
    model: {byte_fallback: true, unk_token: null}
    pre_tokenizers: {type: Metaspace, replacement: ▁, split: false, prepend_scheme: "{'never' if add_prefix_space == false else 'always' if legacy else 'first'}"}
    single: *single
    pair: *pair

  - names: [T5Tokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [spiece.model]
    written: true
    settings: {extra_ids: 100}
    sentinels: {count: extra_ids, form: "<extra_id_#>"}
    tokens: {eos: </s>, unk: <unk>, pad: <pad>}
    model: {unk_id: 2, byte_fallback: false}
    normalizers: {type: Precompiled}
    pre_tokenizers: [{type: WhitespaceSplit}, {type: Metaspace, replacement: ▁}]
    always_wraps: true
    single: A eos
    pair: A eos B eos

  - names: [AlbertTokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [spiece.model]
    written: true
    settings: {do_lower_case: true, keep_accents: false, add_prefix_space: true}
    varies: [do_lower_case, keep_accents]
    tokens: {bos: "[CLS]", eos: "[SEP]", unk: <unk>, sep: "[SEP]", pad: <pad>, cls: "[CLS]", mask: "[MASK]"}
    model: {unk_id: 1, byte_fallback: false}
    normalizers:
      - {type: Replace, pattern: {String: "``"}, content: '"'}
      - {type: Replace, pattern: {String: "''"}, content: '"'}
      - {type: NFKD, when: not keep_accents}
      - {type: StripAccents, when: not keep_accents}
      - {type: Lowercase, when: do_lower_case}
      - {type: Precompiled}
    pre_tokenizers: &words [{type: WhitespaceSplit}, {type: Metaspace, replacement: ▁, prepend_scheme: "{'always' if add_prefix_space else 'never'}"}]
    single: cls A sep
    pair: "cls A sep B:1 sep:1"

  - names: [XLMRobertaTokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [sentencepiece.bpe.model]
    renumbered: {replaces: [<unk>, <s>, </s>], first: [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    settings: {add_prefix_space: true}
    tokens: *fairseq
    model: {unk_id: 3, byte_fallback: false}
    normalizers: {type: Precompiled}
    pre_tokenizers: *words
    always_wraps: true
    single: bos A eos
    pair: bos A eos eos B eos
