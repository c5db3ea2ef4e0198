import sys
from importlib import import_module
from types import ModuleType

from . import in_pd

# Its Qwens import this for their classes on paddlefleet, which has no build for a CPU. Their
# classes on Paddle alone, whose names end in Deprecated, use nothing of it.
PROVIDER = ModuleType("paddleformers.transformers.gpt_provider")
PROVIDER.GPTModelProvider = object
sys.modules[PROVIDER.__name__] = PROVIDER
CLASSES = import_module("paddleformers.transformers")


def run_and_save(folder, class_name, inputs, remedy, into):
    if class_name.startswith("Qwen") and class_name.endswith("ForCausalLM"):
        class_name += "Deprecated"
    padding = {"pad_token_id": None} if "pad_id" in remedy else {}
    model_class = getattr(CLASSES, class_name)
    config = model_class.config_class.from_pretrained(folder, **padding)
    config.fuse_rms_norm = False  # a CPU lacks the kernel
    model = model_class.from_pretrained(
        folder, config=config, convert_from_hf=False, load_checkpoint_format=""
    )
    in_pd.load_strictly(model, f"{folder}/model_state.pdparams")
    model.save_pretrained(
        into, save_to_hf=False, save_checkpoint_format="", safe_serialization=False
    )
    return in_pd.run(model, inputs, {})
