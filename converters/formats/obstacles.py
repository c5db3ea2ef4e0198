"""Why what a file holds is not the model, in the words that every stage uses for it."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..errors import ConversionError

QUANTISED_REMEDY = (
    "Convert the model that it was quantised from, or have the library that quantised it save it "
    "as floats."
)
TORCH_QUANTISED_CLASS = re.compile(r"torch\.(ao\.)?nn\.(\w+\.)?quantized\.(?!.*FloatFunctional).*")
QUANTISING_PACKAGES = ("torchao.", "bitsandbytes.", "optimum.quanto.", "hqq.")
# paddlenlp's restore_original_model would add biases that the model never had.
PADDLENLP_SAVING = (
    "model.save_pretrained(NEW, state_dict="
    "{name: value for name, value in model.state_dict().items() if 'lora_' not in name})"
)
# The libraries that train adapters also merge them.
MERGING = {
    "PEFT": ("PeftModel.from_pretrained(model, ADAPTER).merge_and_unload().save_pretrained(NEW)"),
    "paddlenlp": ("LoRAModel.from_pretrained(model, ADAPTER).merge(); " + PADDLENLP_SAVING),
    "keras-hub": "model.load_lora_weights(ADAPTER); model.save_to_preset(NEW)",
}


class Obstacle(NamedTuple):
    what: str  # fit to follow "this is"
    evidence: str
    remedy: str
    tensors: Collection[str] = ()  # the stored ones that it concerns, where not all

    def refusal(self, where: object) -> ConversionError:
        return ConversionError(f"{where}: this is {self.what}: {self.evidence}. {self.remedy}")


def quantised(scheme: str, evidence: str, tensors: Collection[str] = ()) -> Obstacle:
    return Obstacle(f"a quantised model ({scheme})", evidence, QUANTISED_REMEDY, tensors)


def placeholders(evidence: str, remedy: str) -> Obstacle:
    return Obstacle("a model with empty placeholders for weights", evidence, remedy)


def quantised_by_torch(evidence: str) -> Obstacle:
    return quantised("torch's quantized modules", evidence)


def of_class(name: str, maker: str) -> Obstacle | None:
    """What it means that an object of this class stands among a pickle's weights."""
    evidence = f"{name!r} is a {maker}"
    if TORCH_QUANTISED_CLASS.fullmatch(maker):
        return quantised_by_torch(evidence)
    if maker.startswith(QUANTISING_PACKAGES):
        return quantised(maker.partition(".")[0], evidence)
    if maker.startswith("torch.distributed.") and maker.endswith(".DTensor"):
        remedy = "Name the folder that has all the ranks' files instead, each with its number."
        return Obstacle("one rank's share of a model", evidence, remedy)
    if maker.startswith("torch.distributed.") and maker.endswith(".ShardedTensor"):
        return Obstacle(
            "one rank's share of a model",
            evidence,
            "Gather the model before saving it, with torch.distributed.checkpoint.state_dict's "
            "get_model_state_dict and StateDictOptions(full_state_dict=True).",
        )
    return None


def lone_adapter(library: str, evidence: str) -> Obstacle:
    return Obstacle(
        f"an adapter of {library}'s, without its model",
        evidence,
        f"Load its base model with {library}, merge the adapter, and convert NEW: "
        f"{MERGING[library]}",
    )


ON_META_DEVICE = placeholders(
    "it holds a tensor of the meta device, which has a shape and no values",
    "Load the model's weights on a real device, and save it again.",
)
