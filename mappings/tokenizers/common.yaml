# What all libraries' tokenizers share. docs/tokenizers.md explains the keys of this folder.
version: 1
# A layout's `library`, and the file here that describes its tokenizers.
libraries:
  transformers: transformers
  oneflow: transformers
  transformers 4: transformers4
  mindone: transformers4
  mindformers: transformers4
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
# Keys of tokenizer_config.json that travel as they are. The second kind chooses the tokens around a text.
options: [padding_side, truncation_side, clean_up_tokenization_spaces, tgt_lang]
wrapping_options: [src_lang, language, task, predict_timestamps]
# Files that change no id, and travel with a tokenizer. This one has Whisper's English spellings.
companions: [normalizer.json]

# A class's `needs` and `renumbered` may name these in place of their tokens.
token_lists:
  mbart_languages: >-
    ar_AR cs_CZ de_DE en_XX es_XX et_EE fi_FI fr_XX gu_IN hi_IN it_IT ja_XX kk_KZ ko_KR lt_LT lv_LV my_MM ne_NP nl_XX ro_RO ru_RU si_LK
    tr_TR vi_VN zh_CN
  mbart50_further_languages: >-
    af_ZA az_AZ bn_IN fa_IR he_IL hr_HR id_ID ka_GE km_KH mk_MK ml_IN mn_MN mr_IN pl_PL ps_AF pt_XX sv_SE sw_KE ta_IN te_IN th_TH tl_XX
    uk_UA ur_PK xh_ZA gl_ES sl_SI
  pegasus_reserved: <mask_1> <mask_2> <unk_2..102>
  whisper_marks: <|startoftranscript|> <|translate|> <|transcribe|> <|notimestamps|>

# Other ways to give a setting's value. Whisper's tokens have a language's code.
spellings:
  language:
    {afrikaans: af, albanian: sq, amharic: am, arabic: ar, armenian: hy, assamese: as, azerbaijani: az, bashkir: ba, basque: eu,
     belarusian: be, bengali: bn, bosnian: bs, breton: br, bulgarian: bg, burmese: my, cantonese: yue, castilian: es, catalan: ca,
     chinese: zh, croatian: hr, czech: cs, danish: da, dutch: nl, english: en, estonian: et, faroese: fo, finnish: fi, flemish: nl,
     french: fr, galician: gl, georgian: ka, german: de, greek: el, gujarati: gu, haitian: ht, haitian creole: ht, hausa: ha, hawaiian: haw,
     hebrew: he, hindi: hi, hungarian: hu, icelandic: is, indonesian: id, italian: it, japanese: ja, javanese: jw, kannada: kn, kazakh: kk,
     khmer: km, korean: ko, lao: lo, latin: la, latvian: lv, letzeburgesch: lb, lingala: ln, lithuanian: lt, luxembourgish: lb,
     macedonian: mk, malagasy: mg, malay: ms, malayalam: ml, maltese: mt, mandarin: zh, maori: mi, marathi: mr, moldavian: ro, moldovan: ro,
     mongolian: mn, myanmar: my, nepali: ne, norwegian: "no", nynorsk: nn, occitan: oc, panjabi: pa, pashto: ps, persian: fa, polish: pl,
     portuguese: pt, punjabi: pa, pushto: ps, romanian: ro, russian: ru, sanskrit: sa, serbian: sr, shona: sn, sindhi: sd, sinhala: si,
     sinhalese: si, slovak: sk, slovenian: sl, somali: so, spanish: es, sundanese: su, swahili: sw, swedish: sv, tagalog: tl, tajik: tg,
     tamil: ta, tatar: tt, telugu: te, thai: th, tibetan: bo, turkish: tr, turkmen: tk, ukrainian: uk, urdu: ur, uzbek: uz, valencian: ca,
     vietnamese: vi, welsh: cy, yiddish: yi, yoruba: yo}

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
