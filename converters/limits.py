"""Bounds on input, all far above real use. docs/formats.md lists them."""

HEADER_BYTES = 100_000_000
TEXT_BYTES = 32 << 20
TENSORS = 500_000
AXES = 32
NESTING = 64
NAME_LENGTH = 4096
PICKLE_STEPS = 10_000_000
REPEATS = 10_000
YAML_VALUES = 500_000
LAYERS = 20_000
# A broadcast view may be this much larger than the bytes behind it.
EXPANDED_BYTES = 256 << 20
