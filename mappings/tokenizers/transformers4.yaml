# transformers 4, whose tokenizers mindone uses too. AutoTokenizer gives the fast classes, which follow
# tokenizer.json. The steps stated here are those that they build where there is no such file.
version: 1
library: transformers 4
files: pretrained
load: [from transformers import AutoTokenizer, tokenizer = AutoTokenizer.from_pretrained(folder)]
opens: [transformers, transformers4]
# Version 5 writes this key, beside others in forms that version 4 raises on.
foreign_keys: [backend]
user_pieces_apart: true
requires: {split_special_tokens: false}
general: PreTrainedTokenizerFast
usual: {bert: BertTokenizer, electra: BertTokenizer, albert: AlbertTokenizer, gpt2: GPT2Tokenizer, t5: T5Tokenizer, llama: LlamaTokenizer,
  roberta: RobertaTokenizer, xlm-roberta: XLMRobertaTokenizer, distilbert: DistilBertTokenizer, bart: BartTokenizer,
  mpnet: MPNetTokenizer, whisper: WhisperTokenizer, clip: CLIPTokenizer, siglip: SiglipTokenizer, deberta-v2: DebertaV2Tokenizer,
  gemma: GemmaTokenizer, gemma2: GemmaTokenizer, gemma3_text: GemmaTokenizer, qwen2: Qwen2Tokenizer, qwen3: Qwen2Tokenizer,
  qwen2_moe: Qwen2Tokenizer, qwen3_moe: Qwen2Tokenizer, phi3: LlamaTokenizer, mixtral: LlamaTokenizer, opt: GPT2Tokenizer,
  bloom: BloomTokenizer, gpt_neox: GPTNeoXTokenizer, mt5: MT5Tokenizer, mbart: MBartTokenizer, pegasus: PegasusTokenizer,
  roformer: RoFormerTokenizer}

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
    single: &single "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''}"
    pair: &pair "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''} {'bos:1' if add_bos_token else ''} B:1 {'eos:1' if add_eos_token else ''}"

  - names: [T5Tokenizer, MT5Tokenizer]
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
    renumbered: {replaces: &pieces [<unk>, <s>, </s>], first: &marks [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    tokens: *fairseq
    takes_space_before: [mask]
    model: {byte_fallback: false}
    normalizers: *spaces
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    single: bos A eos
    pair: bos A eos eos B eos

  - names: [MPNetTokenizer]
    kinds: [wordpiece]
    pipeline: file
    vocabulary: [vocab.txt]
    settings: {do_lower_case: true, strip_accents: null, tokenize_chinese_chars: true}
    casing: do_lower_case
    tokens: {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: "[UNK]", pad: <pad>, mask: <mask>}
    takes_space_before: [mask]
    normalizers: *cleaning
    pre_tokenizers: {type: BertPreTokenizer}
    adjusts: {type: BertNormalizer, lowercase: "{do_lower_case}", strip_accents: "{strip_accents}"}
    single: cls A sep
    pair: "cls A sep sep B:1 sep:1"

  - names: [Qwen2Tokenizer]
    kinds: [byte-level]
    pipeline: file
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false}
    tokens: {unk: *end, eos: *end, pad: *end}
    normalizers: {type: NFC}
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '(?i:''s|''t|''re|''ve|''m|''ll|''d)|[^\r\n\p{{L}}\p{{N}}]?\p{{L}}+|\p{{N}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+'}
        behavior: Isolated
        invert: false
      - {type: ByteLevel, add_prefix_space: "{add_prefix_space == true}", use_regex: false}
    adjusts: *bytes

  - names: [GPTNeoXTokenizer]
    kinds: [byte-level]
    pipeline: file
    settings: {add_prefix_space: false, add_bos_token: false, add_eos_token: false}
    tokens: {unk: *end, bos: *end, eos: *end}
    adjusts: *bytes
    always_wraps: true
    single: *single
    pair: *pair

  - names: [BloomTokenizer]
    pipeline: file
    settings: {add_prefix_space: false}
    tokens: {unk: <unk>, bos: <s>, eos: </s>, pad: <pad>}
    adjusts: {type: ByteLevel, add_prefix_space: true, when: add_prefix_space}
    adjusts_within: true

  - names: [WhisperTokenizer]
    kinds: [byte-level]
    pipeline: file
    vocabulary: [vocab.json, merges.txt]
    preferred: true
    settings: {add_prefix_space: false, language: null, task: null, predict_timestamps: null}
    varies: [add_prefix_space]
    tokens: {unk: *end, bos: *end, eos: *end}
    needs: [whisper_marks]
    pre_tokenizers: *bytes
    adjusts: *bytes
    single: >-
      <|startoftranscript|> {'<|' if language else ''}{language or ''}{'|>' if language else ''}
      {'<|translate|>' if task == 'translate' else '<|transcribe|>' if task else ''} {'' if predict_timestamps else '<|notimestamps|>'} A eos
    pair: >-
      <|startoftranscript|> {'<|' if language else ''}{language or ''}{'|>' if language else ''}
      {'<|translate|>' if task == 'translate' else '<|transcribe|>' if task else ''} {'' if predict_timestamps else '<|notimestamps|>'} A B:1 eos:1

  - names: [CLIPTokenizer]
    kinds: [byte-level]
    pipeline: file
    vocabulary: [vocab.json, merges.txt]
    tokens: {unk: *end, bos: "<|startoftext|>", eos: *end, pad: *end}
    model: {end_of_word_suffix: </w>, unk_token: *end}
    normalizers: [{type: NFC}, {type: Replace, pattern: {Regex: '\s+'}, content: " "}, {type: Lowercase}]
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '''s|''t|''re|''ve|''m|''ll|''d|[\p{{L}}]+|[\p{{N}}]|[^\s\p{{L}}\p{{N}}]+'}
        behavior: Removed
        invert: true
      - {type: ByteLevel, add_prefix_space: false}
    single: bos A eos
    pair: bos A eos eos B eos

  - names: [GemmaTokenizer]
    kinds: [piece-bpe]
    pipeline: file
    vocabulary: [tokenizer.model]
    settings: {add_bos_token: true, add_eos_token: false, padding_side: left}
    tokens: {unk: <unk>, bos: <bos>, eos: <eos>, pad: <pad>}
    model: {byte_fallback: true}
    normalizers: {type: Replace, pattern: {String: " "}, content: ▁}
    always_wraps: true
    single: *single
    pair: *pair
    quirks:
      - {when: not from_file, says: may put a tab in the place of its byte's token, shows_on: text that holds <0x09>, pattern: <0x09>}

  - names: [DebertaV2Tokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [spm.model]
    settings: {do_lower_case: false, split_by_punct: false}
    tokens: {bos: "[CLS]", eos: "[SEP]", unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    model: {byte_fallback: false}
    normalizers:
      - {type: Lowercase, when: do_lower_case}
      - {type: Strip, strip_left: true, strip_right: true}
      - {type: Precompiled}
      - {type: Replace, pattern: {Regex: " {{2,}}"}, content: " "}
    pre_tokenizers: [{type: Punctuation, behavior: Isolated, when: split_by_punct}, {type: Metaspace, replacement: ▁}]
    single: cls A sep
    pair: "cls A sep B:1 sep:1"
    segments: true

  - names: [MBartTokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [sentencepiece.bpe.model]
    renumbered: {replaces: *pieces, first: *marks, last: [mbart_languages, <mask>]}
    preferred: true
    settings: {src_lang: en_XX}
    tokens: *fairseq
    needs: [mbart_languages]
    takes_space_before: [mask]
    model: {byte_fallback: false}
    normalizers: *spaces
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    always_wraps: true
    single: A eos {src_lang or 'en_XX'}
    pair: A B eos {src_lang or 'en_XX'}

  - names: [MBart50Tokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [sentencepiece.bpe.model]
    renumbered: {replaces: *pieces, first: *marks, last: [mbart_languages, mbart50_further_languages, <mask>]}
    preferred: true
    settings: {src_lang: en_XX}
    tokens: {eos: </s>, sep: </s>, cls: <s>, unk: <unk>, pad: <pad>, mask: <mask>}
    needs: [mbart_languages, mbart50_further_languages]
    takes_space_before: [mask]
    model: {byte_fallback: false}
    normalizers: *spaces
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    always_wraps: true
    single: "{src_lang or 'en_XX'} A eos"
    pair: "{src_lang or 'en_XX'} A B eos"

  - names: [PegasusTokenizer]
    kinds: [unigram]
    pipeline: file
    vocabulary: [spiece.model]
    renumbered: {replaces: [<pad>, </s>], first: [<pad>, </s>, pegasus_reserved]}
    settings: {offset: 103, mask_token_sent: <mask_1>}
    refuse:
      when: not has_file and (offset != 103 or mask_token_sent != '<mask_1>')
      says: numbers its pieces by offset and mask_token_sent, and there is no tokenizer.json that has the result
    tokens: {eos: </s>, unk: <unk>, pad: <pad>, mask: <mask_2>}
    model: {byte_fallback: false}
    normalizers: *spaces
    pre_tokenizers: [{type: WhitespaceSplit}, {type: Metaspace, replacement: ▁}]
    single: A eos
    pair: A B eos

  # The only one here that has no fast class, and runs SentencePiece itself.
  - names: [SiglipTokenizer]
    kinds: [unigram]
    vocabulary: [spiece.model]
    sentencepiece_steps: true
    settings: {do_lower_case: true}
    tokens: {eos: </s>, unk: <unk>, pad: </s>}
    normalizers:
      - {type: Lowercase, when: do_lower_case}
      - {type: Replace, pattern: {Regex: '[\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e]'}, content: ""}
    single: A eos
    pair: A eos B eos
    quirks:
      - {says: treats the spaces around special and added tokens by rules of its own, shows_on: text that holds such a token, test: tokens}
      - {says: breaks ties between pieces as SentencePiece does, shows_on: a character or syllable three times in a row, test: repeats}
      - {says: normalises as SentencePiece does, shows_on: combining marks and control characters, test: unusual_characters}

  - names: [RoFormerTokenizer]
    vocabulary: [vocab.txt]
    refuse: {says: "finds words with jieba, which tokenizer.json has no step for"}
