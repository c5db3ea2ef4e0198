"""The environments of what people run instead of weightport."""

from pathlib import Path

from converters.environments import LINUX_X86, MAC_ARM, Environment

HERE = Path(__file__).parent
# The script that people write by hand needs torch and Paddle in one environment.
SCRIPT = Environment("script", "3.11", (LINUX_X86, MAC_ARM), pins_folder=HERE)
# These are kept apart because transformers and PEFT import the others if they find them,
# which would add seconds to their times.
DEEPSPEED = Environment("deepspeed", "3.11", (LINUX_X86,), pins_folder=HERE)
PEFT = Environment("peft", "3.11", (LINUX_X86,), pins_folder=HERE)
FOUR_BITS = Environment("four-bits", "3.11", (LINUX_X86,), pins_folder=HERE)
