"""Move trained weights between PyTorch, TensorFlow, MindSpore, PaddlePaddle and OneFlow.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .comparison import diff
    from .conversion import convert, convert_weights
    from .errors import ConversionError
    from .inspection import inspect, open_checkpoint
    from .loading import load_into
    from .pairing.automapping import automap
    from .registry import LOAD_WEIGHTS_MAPS, MODEL_CLASSES, load_config
    from .verification import verify
    from .verification.recordings import record

__all__ = [
    "LOAD_WEIGHTS_MAPS",
    "MODEL_CLASSES",
    "ConversionError",
    "automap",
    "convert",
    "convert_weights",
    "diff",
    "inspect",
    "load_config",
    "load_into",
    "open_checkpoint",
    "record",
    "verify",
]

# Each is imported when first used, as start-up is most of a small conversion.
_MODULES = {
    "automap": "pairing.automapping",
    "load_into": "loading",
    "record": "verification.recordings",
    "diff": "comparison",
    "verify": "verification",
    "ConversionError": "errors",
    **dict.fromkeys(("convert", "convert_weights"), "conversion"),
    **dict.fromkeys(("inspect", "open_checkpoint"), "inspection"),
    **dict.fromkeys(("LOAD_WEIGHTS_MAPS", "MODEL_CLASSES", "load_config"), "registry"),
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
