"""Draft a table with all that two sides can show: a file its shapes, a run its results."""

from dataclasses import dataclass
from typing import Any

from ..errors import ConversionError
from ..live.models import open_any
from ..pairing.draft import Draft
from ..pairing.layers import LayeredModel, ModelPair
from ..pairing.leftovers import Share
from ..pairing.propose import draft
from ..pipeline import screening
from ..pipeline.opening import Key, is_path
from ..pipeline.preparing import prepared
from ..pipeline.source import Source
from . import layerwise, recording, trials
from .recording import Recording


@dataclass(frozen=True)
class PortSide:
    source: Source
    model: Any = None  # if it is live
    run: Recording | None = None  # if it is a recording

    @classmethod
    def opened(
        cls,
        side: Any,
        key: Key = None,
        revision: str | None = None,
        *,
        root: str | None = None,
        framework: str | None = None,
    ) -> "PortSide":
        checkpoint = open_any(side, key, revision)
        run = recording.read(checkpoint) if recording.is_recording(checkpoint) else None
        source = prepared(run.model if run else checkpoint, root=root, framework=framework)
        return cls(source, None if is_path(side) else side, run)

    def require_like(self, target: "PortSide") -> None:
        screening.require_like(self.source.checkpoint, self.source.root, target.source.checkpoint)

    def layered(self, run: Recording | None) -> LayeredModel:
        calls = trials.calls_in(run) if run else {}
        root = self.source.root
        inside = {name.removeprefix(root): calls[name] for name in calls if name.startswith(root)}
        return LayeredModel(self.source, inside)


def drafted(
    ours: PortSide, theirs: PortSide, share: Share, inputs: Any, target_inputs: Any
) -> Draft:
    """A recording brings its own inputs."""
    our_run, their_run = ours.run, theirs.run
    if ours.model is not None and inputs is not None:
        our_run = recording.run(ours.model, recording.as_arrays(inputs))
    if our_run is None and (inputs is not None or target_inputs is not None):
        raise ConversionError(
            f"{ours.source.path}: inputs help only where the source can be run on them. Pass the "
            "live source and `inputs`, or a file from `record` in its place."
        )
    if our_run is None or theirs.model is None or ours.source.root:
        return draft(ours.layered(our_run), theirs.layered(their_run), share)

    if target_inputs is None:
        feed = layerwise.inputs_for(str(theirs.source.framework), our_run)
    else:
        feed = recording.as_arrays(target_inputs)
    their_run = recording.run(theirs.model, feed)
    models = ModelPair(ours.layered(our_run), theirs.layered(their_run))
    return trials.settled_draft(models, share, our_run, theirs.model, feed)
