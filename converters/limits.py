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
LAYERS = 250_000
# A broadcast view may be this much larger than the bytes behind it.
EXPANDED_BYTES = 256 << 20
# Processor time that HDF5 may spend without reaching a new object or a new part of the file.
HDF5_STEP_SECONDS = 3.0
# On Windows, where a hang can keep that time from being read, also this long by the clock.
HDF5_SILENT_SECONDS = 30.0
