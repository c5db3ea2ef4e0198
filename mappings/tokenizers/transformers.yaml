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
  roberta: RobertaTokenizer, xlm-roberta: XLMRobertaTokenizer, distilbert: DistilBertTokenizer, bart: RobertaTokenizer,
  mpnet: MPNetTokenizer, whisper: WhisperTokenizer, clip: CLIPTokenizer, siglip: SiglipTokenizer, deberta-v2: DebertaV2Tokenizer,
  gemma: GemmaTokenizer, gemma2: GemmaTokenizer, gemma3_text: GemmaTokenizer, qwen2: Qwen2Tokenizer, qwen3: Qwen2Tokenizer,
  qwen2_moe: Qwen2Tokenizer, qwen3_moe: Qwen2Tokenizer, opt: GPT2Tokenizer, bloom: PreTrainedTokenizerFast, gpt_neox: GPTNeoXTokenizer,
  mt5: T5Tokenizer, mbart: MBartTokenizer, pegasus: PegasusTokenizer, roformer: RoFormerTokenizer}
imposed: {mistral: PreTrainedTokenizerFast, mixtral: PreTrainedTokenizerFast, phi3: PreTrainedTokenizerFast, qwen2: Qwen2Tokenizer}

classes:
  - names: [PreTrainedTokenizerFast, TokenizersBackend, BloomTokenizer, MT5Tokenizer]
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
    normalizers: &cleaning {type: BertNormalizer, lowercase: "{do_lower_case}", strip_accents: "{strip_accents}", handle_chinese_chars: "{tokenize_chinese_chars}"}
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
    renumbered: {replaces: &pieces [<unk>, <s>, </s>], first: &marks [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    settings: {add_prefix_space: true}
    tokens: *fairseq
    model: {unk_id: 3, byte_fallback: false}
    normalizers: {type: Precompiled}
    pre_tokenizers: *words
    always_wraps: true
    single: bos A eos
    pair: bos A eos eos B eos

  - names: [MPNetTokenizer]
    kinds: [wordpiece]
    pipeline: rebuilt
    vocabulary: [vocab.txt]
    settings: {do_lower_case: true, strip_accents: null, tokenize_chinese_chars: true}
    casing: do_lower_case
    tokens: {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: "[UNK]", pad: <pad>, mask: <mask>}
    takes_space_before: [mask]
    normalizers: *cleaning
    pre_tokenizers: {type: BertPreTokenizer}
    always_wraps: true
    single: cls A sep
    pair: cls A sep sep B sep

  - names: [GPTNeoXTokenizer]
    kinds: [byte-level]
    pipeline: rebuilt
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false, add_bos_token: false, add_eos_token: false}
    tokens: {unk: *end, bos: *end, eos: *end, pad: "<|padding|>"}
    normalizers: {type: NFC}
    pre_tokenizers: *bytes
    always_wraps: true
    single: *single
    pair: *pair

  - names: [WhisperTokenizer]
    kinds: [byte-level]
    pipeline: rebuilt
    vocabulary: [vocab.json, merges.txt]
    preferred: true
    settings: {add_prefix_space: false, language: null, task: null, predict_timestamps: null}
    varies: [add_prefix_space]
    tokens: {unk: *end, bos: *end, eos: *end}
    needs: [whisper_marks]
    pre_tokenizers: *bytes
    always_wraps: true
    single: >-
      <|startoftranscript|> {'<|' if language else ''}{language or ''}{'|>' if language else ''}
      {'<|translate|>' if task == 'translate' else '<|transcribe|>' if task else ''} {'' if predict_timestamps else '<|notimestamps|>'} A eos
    pair: >-
      <|startoftranscript|> {'<|' if language else ''}{language or ''}{'|>' if language else ''}
      {'<|translate|>' if task == 'translate' else '<|transcribe|>' if task else ''} {'' if predict_timestamps else '<|notimestamps|>'} A B:1 eos:1

  - names: [CLIPTokenizer]
    kinds: [byte-level]
    pipeline: rebuilt
    vocabulary: [vocab.json, merges.txt]
    written: true
    tokens: {unk: *end, bos: "<|startoftext|>", eos: *end, pad: *end}
    model: {end_of_word_suffix: </w>, unk_token: *end}
    normalizers: [{type: NFC}, {type: Replace, pattern: {Regex: '\s+'}, content: " "}, {type: Lowercase}]
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '<\|startoftext\|>|<\|endoftext\|>|''s|''t|''re|''ve|''m|''ll|''d|[\p{{L}}]+|[\p{{N}}]|[^\s\p{{L}}\p{{N}}]+'}
        behavior: Removed
        invert: true
      - {type: ByteLevel, add_prefix_space: false}
    always_wraps: true
    single: bos A eos
    pair: bos A eos eos B eos

  - names: [GemmaTokenizer]
    kinds: [piece-bpe]
    pipeline: rebuilt
    vocabulary: [tokenizer.model]
    settings: {add_bos_token: false, add_eos_token: false, padding_side: left}
    tokens: {unk: <unk>, bos: <bos>, eos: <eos>, pad: <pad>, mask: <mask>}
    model: {byte_fallback: true}
    normalizers: {type: Replace, pattern: {String: " "}, content: ▁}
    single: *single
    pair: *pair

  - names: [DebertaV2Tokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [spm.model]
    settings: {do_lower_case: false, split_by_punct: false, add_prefix_space: true}
    tokens: {bos: "[CLS]", eos: "[SEP]", unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    model: {byte_fallback: false}
    normalizers:
      - {type: Lowercase, when: do_lower_case}
      - {type: Precompiled}
      - {type: Replace, pattern: {Regex: '\s{{2,}}|[\n\r\t]'}, content: " ", when: not has_character_map}
      - {type: NFC, when: not has_character_map}
      - &at_end {type: Strip, strip_left: false, strip_right: true}
      - {type: Replace, pattern: &runs {Regex: " {{2,}}"}, content: " ", when: has_character_map}
    pre_tokenizers:
      - {type: Punctuation, behavior: Isolated, when: split_by_punct}
      - {type: Metaspace, replacement: ▁, prepend_scheme: "{'always' if add_prefix_space else 'first'}"}
    always_wraps: true
    single: cls A sep
    pair: "cls A sep B:1 sep:1"
    segments: true

  - names: [MBartTokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [sentencepiece.bpe.model]
    renumbered: {replaces: *pieces, first: *marks, last: [mbart_languages, <mask>]}
    preferred: true
    settings: {src_lang: en_XX}
    tokens: *fairseq
    needs: [mbart_languages]
    takes_space_before: [mask]
    model: {unk_id: 3, byte_fallback: false}
    normalizers: [{type: Precompiled}, *at_end, {type: Replace, pattern: *runs, content: ▁}]
    pre_tokenizers: [{type: WhitespaceSplit}, {type: Metaspace, replacement: ▁}]
    always_wraps: true
    single: A eos {src_lang or 'en_XX'}
    pair: A B eos {src_lang or 'en_XX'}

  - names: [MBart50Tokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [sentencepiece.bpe.model]
    renumbered: {replaces: *pieces, first: *marks, last: [mbart_languages, mbart50_further_languages, <mask>]}
    preferred: true
    settings: {src_lang: en_XX}
    tokens: {eos: </s>, sep: </s>, cls: <s>, unk: <unk>, pad: <pad>, mask: <mask>}
    needs: [mbart_languages, mbart50_further_languages]
    takes_space_before: [mask]
    model: {unk_id: 3, byte_fallback: false}
    normalizers: [{type: Precompiled}, *at_end, &one_space {type: Replace, pattern: *runs, content: " "}]
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    always_wraps: true
    single: "{src_lang or 'en_XX'} A eos"
    pair: "{src_lang or 'en_XX'} A B eos"

  - names: [PegasusTokenizer]
    kinds: [unigram]
    pipeline: rebuilt
    vocabulary: [spiece.model]
    renumbered: {replaces: [<pad>, </s>], first: [<pad>, </s>, pegasus_reserved]}
    settings: {offset: 103, mask_token: null, mask_token_sent: null, additional_special_tokens: null}
    refuse:
      when: not has_file and (offset != 103 or mask_token or mask_token_sent)
      says: numbers its pieces by offset, mask_token and mask_token_sent, and there is no tokenizer.json that has the result
    tokens: {eos: </s>, unk: <unk>, pad: <pad>, mask: <mask_2>}
    model: {byte_fallback: false}
    normalizers: [{type: Precompiled}, {type: Replace, pattern: {Regex: '\n'}, content: " ", when: not has_character_map}, *one_space]
    pre_tokenizers: {type: Metaspace, replacement: ▁}
    always_wraps: true
    single: A eos
    pair: A B eos
    quirks:
      - when: additional_special_tokens and not has_file
        says: sets apart only the reserved tokens that its config lists
        shows_on: text that holds another
        pattern: <mask_1>|<unk_\d+>

  # The only one here that runs SentencePiece itself.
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
      - {when: do_lower_case, says: lowers the case as Python does, shows_on: a capital sigma, pattern: Σ}

  - names: [RoFormerTokenizer]
    vocabulary: [vocab.txt]
    refuse: {says: "finds words with jieba, which tokenizer.json has no step for"}
