"""Move trained weights between PyTorch, TensorFlow, MindSpore, PaddlePaddle and OneFlow.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api.automap import automap
    from .api.comparison import diff
    from .api.configs import load_config
    from .api.conversion import convert, convert_weights
    from .api.inspection import inspect, open_checkpoint
    from .api.load_into import load_into
    from .api.registry import LOAD_WEIGHTS_MAPS, MODEL_CLASSES
    from .api.verify import verify
    from .errors import ConversionError
    from .verification.recording import record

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
    "LOAD_WEIGHTS_MAPS": "api.registry",
    "MODEL_CLASSES": "api.registry",
    "ConversionError": "errors",
    "automap": "api.automap",
    "convert": "api.conversion",
    "convert_weights": "api.conversion",
    "diff": "api.comparison",
    "inspect": "api.inspection",
    "load_config": "api.configs",
    "load_into": "api.load_into",
    "open_checkpoint": "api.inspection",
    "record": "verification.recording",
    "verify": "api.verify",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
