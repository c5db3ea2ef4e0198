# transformers 4, whose tokenizers mindone uses too. AutoTokenizer gives the fast classes, which follow
# tokenizer.json. The steps stated here are those that they build where there is no such file.
version: 1
library: transformers 4
files: pretrained
load: [from transformers import AutoTokenizer, tokenizer = AutoTokenizer.from_pretrained(folder)]
opens: [transformers, transformers4]
# Version 5 writes this key, beside others in forms that version 4 raises on.
foreign_keys: [backend]
requires: {split_special_tokens: false}
general: PreTrainedTokenizerFast
usual: {bert: BertTokenizer, electra: BertTokenizer, albert: AlbertTokenizer, gpt2: GPT2Tokenizer, t5: T5Tokenizer, llama: LlamaTokenizer,
  roberta: RobertaTokenizer, xlm-roberta: XLMRobertaTokenizer, distilbert: DistilBertTokenizer}

classes:
  - names: [PreTrainedTokenizerFast]
    pipeline: file
    settings: {add_prefix_space: false}
    varies: [add_prefix_space]
    adjusts: &bytes {type: ByteLevel, add_prefix_space: "{add_prefix_space == true}"}
    segments: true

  - names: [BertTokenizer, ElectraTokenizer, DistilBertTokenizer, MobileBertTokenizer]
    kinds: [wordpiece]
    pipeline: file
    vocabulary: [vocab.txt]
    written: true
    settings: {do_lower_case: true, strip_accents: null, tokenize_chinese_chars: true}
    varies: [do_lower_case, strip_accents, tokenize_chinese_chars]
    casing: do_lower_case
    tokens: {unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    normalizers: &cleaning {type: BertNormalizer, lowercase: "{do_lower_case}", strip_accents: "{strip_accents}", handle_chinese_chars: "{tokenize_chinese_chars}"}
    pre_tokenizers: {type: BertPreTokenizer}
    adjusts: *cleaning
    single: cls A sep
    pair: "cls A sep B:1 sep:1"
    segments: true

  - names: [GPT2Tokenizer]
    kinds: [byte-level]
    pipeline: file
    vocabulary: [vocab.json, merges.txt]
    written: true
    settings: {add_prefix_space: false, add_bos_token: false}
    varies: [add_prefix_space]
    tokens: {unk: &end "<|endoftext|>", bos: *end, eos: *end}
    pre_tokenizers: *bytes
    adjusts: *bytes
    single: "{'bos' if add_bos_token else ''} A"
    pair: "{'bos' if add_bos_token else ''} A B:1"

  - names: [RobertaTokenizer, BartTokenizer]
    kinds: [byte-level]
    pipeline: file
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false}
    tokens: &fairseq {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: <unk>, pad: <pad>, mask: <mask>}
    takes_space_before: [mask]
    pre_tokenizers: *bytes
    adjusts: *bytes
    single: cls A sep
    pair: cls A sep sep B sep

  - names: [LlamaTokenizer]
    kinds: [piece-bpe, byte-level]
    pipeline: file
    vocabulary: [tokenizer.model]
    # With this setting, it builds anew from the SentencePiece model.
    ignores_file: add_prefix_space != null
    settings: {legacy: null, add_prefix_space: null, add_bos_token: true, add_eos_token: false, padding_side: left}
    tokens: {unk: <unk>, bos: <s>, eos: </s>}
    model: {byte_fallback: true}
    normalizers:
      - {type: Prepend, prepend: ▁, when: legacy != false and add_prefix_space != false}
      - {type: Replace, pattern: {String: " "}, content: ▁, when: legacy != false}
    pre_tokenizers: {type: Metaspace, replacement: ▁, split: false, prepend_scheme: "{'never' if add_prefix_space == false else 'first'}", when: legacy == false}
    always_wraps: true
    single: "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''}"
    pair: "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''} {'bos:1' if add_bos_token else ''} B:1 {'eos:1' if add_eos_token else ''}"

  - names: [T5Tokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [spiece.model]
    ignores_file: add_prefix_space != null
    settings: {extra_ids: 100, legacy: null, add_prefix_space: null}
    sentinels: {count: extra_ids, form: "<extra_id_#>"}
    tokens: {eos: </s>, unk: <unk>, pad: <pad>}
    model: {byte_fallback: false}
    normalizers: &spaces [{type: Precompiled}, {type: Strip, strip_left: false, strip_right: true}, {type: Replace, pattern: {Regex: " {{2,}}"}, content: ▁}]
    pre_tokenizers: {type: Metaspace, replacement: ▁, prepend_scheme: "{'never' if add_prefix_space == false else 'first' if legacy == false else 'always'}"}
    single: A eos
    pair: A eos B eos

  - names: [AlbertTokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [spiece.model]
    settings: {do_lower_case: true, keep_accents: false}
    varies: [do_lower_case, keep_accents]
    tokens: {bos: "[CLS]", eos: "[SEP]", unk: <unk>, sep: "[SEP]", pad: <pad>, cls: "[CLS]", mask: "[MASK]"}
    takes_space_before: [mask]
    model: {byte_fallback: false}
    normalizers:
      - {type: Replace, pattern: {String: "``"}, content: '"'}
      - {type: Replace, pattern: {String: "''"}, content: '"'}
      - {type: NFKD, when: not keep_accents}
      - {type: StripAccents, when: not keep_accents}
      - {type: Lowercase, when: do_lower_case}
      - {type: Precompiled}
      - {type: Replace, pattern: {Regex: " {{2,}}"}, content: " "}
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    single: cls A sep
    pair: "cls A sep B:1 sep:1"
    segments: true
    quirks:
      - when: not from_file
        says: avoids pieces that end in a digit and a comma
        shows_on: such numbers
        pattern: '\d,'

  - names: [XLMRobertaTokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [sentencepiece.bpe.model]
    renumbered: {replaces: [<unk>, <s>, </s>], first: [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    tokens: *fairseq
    takes_space_before: [mask]
    model: {byte_fallback: false}
    normalizers: *spaces
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    single: bos A eos
    pair: bos A eos eos B eos
