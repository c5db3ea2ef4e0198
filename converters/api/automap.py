"""`automap`."""

from typing import Any

from ..errors import refusing_os_errors
from ..pairing.draft import Draft
from ..pairing.leftovers import Patterns, Share
from ..pipeline.opening import Key
from ..verification.port_sides import PortSide, drafted


def automap(
    source: Any,
    target: Any,
    inputs: Any = None,
    *,
    target_inputs: Any = None,
    include: Patterns = (),
    exclude: Patterns = (),
    keep_fresh: Patterns = (),
    from_model: str | None = None,
    to: str | None = None,
    root: str | None = None,
    key: Key = None,
    revision: str | None = None,
) -> Draft:
    """Pair the layers of two models, each a checkpoint's path, a recording's, or a live model.

    What the evidence cannot settle comes back as a question, and the table is refused until that
    has an answer. A live target is tried against a recording, or against a live source on `inputs`.
    `include` and `exclude` choose among the source's layers, and `keep_fresh` names layers of the
    target that keep their values. `from_model` and `to` say whose axes a safetensors or npz has.
    """
    with refusing_os_errors("automap"):
        ours = PortSide.opened(source, key, revision, root=root, framework=from_model)
        theirs = PortSide.opened(target, key, revision, framework=to)
        ours.require_like(theirs)
        share = Share(include=include, exclude=exclude, keep_fresh=keep_fresh)
        return drafted(ours, theirs, share, inputs, target_inputs)
