"""`automap`."""

from typing import Any

from ..errors import refusing_os_errors
from ..live import open_any
from ..source import Key, Selection, Source
from .draft import Draft
from .drafting import draft
from .layers import Side


def automap(
    source: Any,
    target: Any,
    *,
    from_model: str | None = None,
    to: str | None = None,
    root: str | None = None,
    key: Key = None,
) -> Draft:
    """Pair the layers of two models, each a checkpoint's path or a live model.

    What the evidence cannot settle comes back as a question, and the table is refused until that has an answer.
    `from_model` and `to` say whose axes a safetensors or npz file has.
    """
    with refusing_os_errors("automap"):
        ours, theirs = (
            Source(open_any(source, key), Selection(root), from_model),
            Source(open_any(target, key), None, to),
        )
        return draft(Side(ours), Side(theirs))
