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
  distilbert: DistilBertTokenizer, xlm-roberta: XLMRobertaTokenizer}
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
      - {when: has_added_words, says: finds added tokens by rules of its own, shows_on: text that holds one, test: added_words}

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
      - {when: add_prefix_space, says: adds its space even where there is one, shows_on: empty text and a space at the start, pattern: '\A( |\Z)'}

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
    pair: "{'bos' if add_bos_token else ''} A {'eos' if add_eos_token else ''} {'bos:1' if add_bos_token else ''} B:1 {'eos:1' if add_eos_token else ''}"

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
    renumbered: {replaces: [<unk>, <s>, </s>], first: [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    tokens: {bos: <s>, eos: </s>, sep: </s>, cls: <s>, unk: <unk>, pad: <pad>, mask: <mask>}
    single: cls A sep
    pair: cls A sep sep B sep
    quirks: [*tokens, *ties, *marks]
