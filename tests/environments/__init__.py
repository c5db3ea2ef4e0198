"""The package's environments, and those of libraries that only the tests check tables against."""

from pathlib import Path

from converters import environments
from converters.environments import LINUX_ARM, LINUX_X86, MAC_ARM, WINDOWS, Environment, variables

__all__ = ["ENVIRONMENTS", "variables"]

HERE = Path(__file__).parent
# Neither installs beside its framework's own pins.
ENVIRONMENTS = environments.ENVIRONMENTS | {
    "paddleclas": Environment(
        "paddleclas", "3.11", (LINUX_X86, MAC_ARM, WINDOWS), pins_folder=HERE
    ),
    "timm": Environment(
        "timm", "3.11", (LINUX_X86, LINUX_ARM, MAC_ARM, WINDOWS), locked=True, pins_folder=HERE
    ),
}
