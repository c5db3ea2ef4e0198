version: 1
extends: extends-bert-paddlenlp.yaml
rules:
  - {from: cls.seq_relationship, to: next_sentence}
