"""`automap`."""

from typing import Any

from ..errors import refusing_os_errors
from ..live.models import open_any
from ..pairing.draft import Draft
from ..pairing.layers import LayeredModel
from ..pairing.propose import draft
from ..pipeline import screening
from ..pipeline.opening import Key
from ..pipeline.preparing import prepared


def automap(
    source: Any,
    target: Any,
    *,
    from_model: str | None = None,
    to: str | None = None,
    root: str | None = None,
    key: Key = None,
    revision: str | None = None,
) -> Draft:
    """Pair the layers of two models, each a checkpoint's path or a live model.

    What the evidence cannot settle comes back as a question, and the table is refused until that
    has an answer. `from_model` and `to` say whose axes a safetensors or npz file has.
    """
    with refusing_os_errors("automap"):
        ours = prepared(open_any(source, key, revision), root=root, framework=from_model)
        theirs = prepared(open_any(target, key, revision), framework=to)
        screening.require_like(ours.checkpoint, ours.root, theirs.checkpoint)
        return draft(LayeredModel(ours), LayeredModel(theirs))
