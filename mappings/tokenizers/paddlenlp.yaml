# AutoTokenizer gives the class that tokenizer_config.json names. The fast ones follow tokenizer.json, so an
# output names one of those. The others are what paddlenlp's own models are saved with.
version: 1
library: paddlenlp
files: pretrained
load: [from paddlenlp.transformers import AutoTokenizer, tokenizer = AutoTokenizer.from_pretrained(folder)]
opens: [paddlenlp]
fast_is_another_class: true
requires: {split_special_tokens: false}
general: PretrainedTokenizerFast
usual: {bert: BertTokenizer, electra: ElectraTokenizer, ernie: ErnieTokenizer, albert: AlbertTokenizer, gpt2: GPTTokenizer, t5: T5Tokenizer, llama: LlamaTokenizer,
  distilbert: DistilBertTokenizer, xlm-roberta: XLMRobertaTokenizer, bart: BartTokenizer, mpnet: MPNetTokenizer, clip: CLIPTokenizer,
  gemma: GemmaTokenizer, qwen2: Qwen2Tokenizer, qwen2_moe: Qwen2Tokenizer, deberta-v2: DebertaV2Tokenizer, opt: GPTTokenizer,
  bloom: BloomTokenizer, mt5: T5Tokenizer, mbart: MBartTokenizer, pegasus: PegasusChineseTokenizer, roformer: RoFormerTokenizer}
chat:
  in_config: true
  keeps_last_newline: true
  own_file: chat_template.json
  # Its Jinja has none of transformers' extensions.
  replaced_tags: {generation: if true, endgeneration: endif}
  unknown_tags: [break, continue]
  unknown_words: [strftime_now, tojson]

classes:
  - names: [PretrainedTokenizerFast]
    pipeline: file
    segments: true

  - names: [BertTokenizerFast]
    kinds: [wordpiece]
    pipeline: file
    vocabulary: [vocab.txt]
    written: true
    settings: &casing {do_lower_case: true, strip_accents: null, tokenize_chinese_chars: true}
    varies: [do_lower_case, strip_accents, tokenize_chinese_chars]
    casing: do_lower_case
    tokens: &brackets {unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    normalizers: &cleaning {type: BertNormalizer, lowercase: "{do_lower_case}", strip_accents: "{strip_accents}", handle_chinese_chars: "{tokenize_chinese_chars}"}
    pre_tokenizers: {type: BertPreTokenizer}
    adjusts: *cleaning
    single: cls A sep
    pair: &pair "cls A sep B:1 sep:1"
    segments: true

  - names: [ErnieTokenizerFast]
    kinds: [wordpiece]
    pipeline: file
    vocabulary: [vocab.txt]
    settings: {do_lower_case: true}
    casing: do_lower_case
    tokens: *brackets
    normalizers: &lowering {type: BertNormalizer, lowercase: "{do_lower_case}"}
    pre_tokenizers: {type: BertPreTokenizer}
    adjusts: *lowering
    single: cls A sep
    pair: *pair

  - names: [BertTokenizer, ElectraTokenizer, DistilBertTokenizer, AlbertChineseTokenizer, AlbertTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocab.txt]
    settings: *casing
    requires: {do_basic_tokenize: true, never_split: null}
    casing: do_lower_case
    tokens: *brackets
    normalizers: *cleaning
    # Unlike Google's, it sets each symbol apart, as if it were punctuation.
    pre_tokenizers: &symbols
      - {type: BertPreTokenizer}
      - {type: Split, pattern: {Regex: '[\p{{S}}²º〇µØŋƱ]'}, behavior: Isolated, invert: false}
    single: cls A sep
    pair: *pair
    segments: true
    quirks: &added
      - &words {when: has_added_words, says: finds added tokens by rules of its own, shows_on: text that holds one, test: added_words}

  - names: [ErnieTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocab.txt]
    settings: {do_lower_case: true}
    casing: do_lower_case
    tokens: *brackets
    normalizers: *lowering
    pre_tokenizers: *symbols
    single: cls A sep
    pair: *pair
    segments: true
    quirks: *added

  - names: [GPTTokenizer]
    kinds: [byte-level]
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false, add_bos_token: false}
    varies: [add_prefix_space]
    tokens: {unk: &end "<|endoftext|>", bos: *end, eos: *end, pad: *end}
    pre_tokenizers: &bytes {type: ByteLevel, add_prefix_space: "{add_prefix_space == true}"}
    single: "{'bos' if add_bos_token else ''} A"
    pair: "{'bos' if add_bos_token else ''} A {'bos' if add_bos_token else ''} B"
    quirks:
      - &tokens {says: treats the spaces around special and added tokens by rules of its own, shows_on: text that holds such a token, test: tokens}
      - &spacing {when: add_prefix_space, says: adds its space even where there is one, shows_on: empty text and a space at the start, pattern: '\A( |\Z)'}

  # It never reads tokenizer.json.
  - names: [GPTTokenizerFast]
    kinds: [byte-level]
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false, add_bos_token: false}
    tokens: {unk: *end, bos: *end, eos: *end}
    pre_tokenizers: *bytes
    single: "{'bos' if add_bos_token else ''} A"
    pair: "{'bos' if add_bos_token else ''} A B:1"

  - names: [LlamaTokenizerFast]
    kinds: [piece-bpe, byte-level]
    pipeline: file
    settings: &ends {add_bos_token: true, add_eos_token: false, padding_side: left}
    tokens: &pieces {unk: <unk>, bos: <s>, eos: </s>}
    always_wraps: true
    single: &single "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''}"
    pair: &started_pair "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''} {'bos:1' if add_bos_token else ''} B:1 {'eos:1' if add_eos_token else ''}"

  - names: [LlamaTokenizer]
    kinds: [piece-bpe, unigram]
    vocabulary: [sentencepiece.bpe.model]
    sentencepiece_steps: true
    settings: *ends
    tokens: *pieces
    single: *single
    pair: "{'bos' if add_bos_token else ''} A B {'eos' if add_eos_token else ''}"
    quirks:
      - *tokens
      - &ties {when: has_ties, says: breaks ties between pieces as SentencePiece does, shows_on: a character or syllable three times in a row, test: repeats}
      - &marks {when: has_character_map, says: normalises as SentencePiece does, shows_on: combining marks and control characters, test: unusual_characters}

  - names: [T5Tokenizer]
    kinds: [unigram]
    vocabulary: [spiece.model]
    sentencepiece_steps: true
    settings: {extra_ids: 100, do_lower_case: false, keep_accents: true}
    requires: {remove_space: true}
    sentinels: {count: extra_ids, form: "<extra_id_#>"}
    tokens: {eos: </s>, unk: <unk>, pad: <pad>}
    normalizers: &quotes
      - {type: Replace, pattern: {String: "``"}, content: '"'}
      - {type: Replace, pattern: {String: "''"}, content: '"'}
      - {type: NFKD, when: not keep_accents}
      - {type: StripAccents, when: not keep_accents}
      - {type: Lowercase, when: do_lower_case}
    single: A eos
    pair: A eos B eos
    quirks: &english
      - *tokens
      - *ties
      - *marks
      - {says: splits pieces that end in a digit and a comma, shows_on: such numbers, pattern: '\d,'}
      - {when: not keep_accents, says: strips accents by rules of its own, shows_on: Korean and Indic scripts, pattern: '[\u0900-\u0eff\uac00-\ud7a3]'}

  - names: [AlbertEnglishTokenizer, AlbertTokenizer]
    kinds: [unigram]
    vocabulary: [spiece.model]
    sentencepiece_steps: true
    settings: {do_lower_case: true, keep_accents: false}
    requires: {remove_space: true}
    tokens: {bos: "[CLS]", eos: "[SEP]", unk: <unk>, sep: "[SEP]", pad: <pad>, cls: "[CLS]", mask: "[MASK]"}
    normalizers: *quotes
    single: cls A sep
    pair: *pair
    segments: true
    quirks: *english

  - names: [XLMRobertaTokenizer]
    kinds: [unigram]
    vocabulary: [sentencepiece.bpe.model]
    sentencepiece_steps: true
    renumbered: {replaces: &replaced [<unk>, <s>, </s>], first: &first [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    tokens: &fairseq {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: <unk>, pad: <pad>, mask: <mask>}
    single: cls A sep
    pair: cls A sep sep B sep
    quirks: &sentencepiece [*tokens, *ties, *marks]

  - names: [MPNetTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocab.txt]
    settings: *casing
    requires: {do_basic_tokenize: true, never_split: null}
    casing: do_lower_case
    tokens: {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: "[UNK]", pad: <pad>, mask: <mask>}
    normalizers: *cleaning
    pre_tokenizers: *symbols
    single: cls A sep
    pair: cls A sep sep B sep
    quirks: *added

  # transformers' class of this name always takes jieba, and its files do not have the setting.
  - names: [RoFormerTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocab.txt]
    settings: {do_lower_case: true, use_jieba: null}
    refuse: {when: use_jieba != false, says: "may find words with jieba, which tokenizer.json has no step for, and its use_jieba is not false"}
    casing: do_lower_case
    tokens: *brackets
    normalizers: *lowering
    pre_tokenizers: *symbols
    single: cls A sep
    pair: *pair
    segments: true
    quirks:
      - *words
      - {when: do_lower_case, says: lowers the case as Python does, shows_on: a capital sigma, pattern: Σ}

  - names: [PegasusChineseTokenizer]
    vocabulary: [vocab.txt]
    refuse: {says: "finds words with jieba, which tokenizer.json has no step for"}

  - names: [BartTokenizer]
    kinds: [byte-level]
    vocabulary: [vocab.json, merges.txt]
    tokens: *fairseq
    takes_space_before: [mask]
    pre_tokenizers: {type: ByteLevel, add_prefix_space: false}
    single: cls A sep
    pair: cls A sep sep B sep
    quirks: *tokens

  - names: [BloomTokenizer]
    kinds: [byte-level]
    vocabulary: [vocab.json, merges.txt]
    settings: {add_prefix_space: false, add_bos_token: false, padding_side: left}
    tokens: &bloom {unk: <unk>, bos: <s>, eos: </s>, pad: <pad>}
    pre_tokenizers: *bytes
    single: "{'bos' if add_bos_token else ''} A"
    quirks: [*tokens, *spacing]

  - names: [BloomTokenizerFast]
    pipeline: file
    settings: {add_prefix_space: false}
    tokens: *bloom
    adjusts: {type: ByteLevel, add_prefix_space: true, when: add_prefix_space}
    adjusts_within: true

  - names: [Qwen2Tokenizer]
    kinds: [byte-level]
    vocabulary: [vocab.json, merges.txt]
    tokens: &qwen {unk: *end, eos: *end, pad: *end}
    normalizers: {type: NFC}
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '(?i:''s|''t|''re|''ve|''m|''ll|''d)|[^\r\n\p{{L}}\p{{N}}]?\p{{L}}+|\p{{N}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+'}
        behavior: Isolated
        invert: false
      - {type: ByteLevel, add_prefix_space: false, use_regex: false}
    quirks: *tokens

  - names: [Qwen2TokenizerFast]
    pipeline: file
    tokens: *qwen

  - names: [CLIPTokenizer]
    kinds: [byte-level]
    vocabulary: [vocab.json, merges.txt]
    tokens: {unk: *end, bos: "<|startoftext|>", eos: *end, pad: *end}
    model: {end_of_word_suffix: </w>, unk_token: *end}
    normalizers: [{type: NFC}, {type: Replace, pattern: {Regex: '\s+'}, content: " "}, {type: Lowercase}]
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '<\|startoftext\|>|<\|endoftext\|>|''s|''t|''re|''ve|''m|''ll|''d|[\p{{L}}]+|[\p{{N}}]|[^\s\p{{L}}\p{{N}}]+'}
        behavior: Removed
        invert: true
      - {type: ByteLevel, add_prefix_space: false}
    single: bos A eos
    pair: bos A eos eos B eos
    quirks:
      - says: cleans a text with ftfy, or else as BERT does
        shows_on: control characters, HTML's entities and characters outside ASCII
        pattern: '[^ -~\t\n\r]|&#?\w+;'

  - names: [GemmaTokenizer]
    kinds: [piece-bpe]
    vocabulary: [tokenizer.model]
    sentencepiece_steps: true
    settings: {add_bos_token: true, add_eos_token: false}
    tokens: &gemma {unk: <unk>, bos: <bos>, eos: <eos>, pad: <pad>}
    single: *single
    pair: *started_pair
    quirks: *sentencepiece

  - names: [GemmaTokenizerFast]
    kinds: [piece-bpe]
    pipeline: file
    settings: *ends
    tokens: *gemma
    always_wraps: true
    single: *single
    pair: *started_pair

  - names: [DebertaV2Tokenizer]
    kinds: [unigram]
    vocabulary: [spm.model]
    sentencepiece_steps: true
    settings: {do_lower_case: false}
    requires: {split_by_punct: false}
    tokens: {bos: "[CLS]", eos: "[SEP]", unk: "[UNK]", sep: "[SEP]", pad: "[PAD]", cls: "[CLS]", mask: "[MASK]"}
    normalizers: {type: Lowercase, when: do_lower_case}
    single: cls A sep
    pair: *pair
    segments: true
    quirks: *sentencepiece

  - names: [MBartTokenizer]
    kinds: [unigram]
    vocabulary: [sentencepiece.bpe.model]
    sentencepiece_steps: true
    renumbered: {replaces: *replaced, first: *first, last: [mbart_languages, <mask>]}
    settings: {src_lang: en_XX}
    tokens: *fairseq
    needs: [mbart_languages]
    single: A eos {src_lang or 'en_XX'}
    pair: A B eos {src_lang or 'en_XX'}
    quirks: *sentencepiece

  - names: [MBart50Tokenizer]
    kinds: [unigram]
    vocabulary: [sentencepiece.bpe.model]
    sentencepiece_steps: true
    renumbered: {replaces: *replaced, first: *first, last: [mbart_languages, mbart50_further_languages, <mask>]}
    settings: {src_lang: en_XX}
    tokens: *fairseq
    needs: [mbart_languages, mbart50_further_languages]
    single: "{src_lang or 'en_XX'} A eos"
    pair: "{src_lang or 'en_XX'} A B eos"
    quirks: *sentencepiece
