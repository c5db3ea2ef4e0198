"""What the usage tables can ask about a model."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from ..errors import ConversionError
from ..frameworks import allowed_code
from ..planning import translation
from ..planning.from_canonical import LibraryModel
from ..planning.plan import main_dtype
from ..tables.family import BASE
from ..tables.family_settings import with_settings
from ..tables.probes import ModelInput
from ..tables.templates import rendered
from .script import Code, literal
from .side_files import SideFiles

# What other parts carry beside the weights. Each is null where the output has none.
FACTS = ("labels", "generation", "image_usage", "audio", "text_preprocessor", "embedding")
GENERATORS = ("causal-lm", "seq2seq-lm")
TEXT_INPUT, DECODER_INPUT, SEGMENTS_INPUT = "input_ids", "decoder_input_ids", "token_type_ids"
NEW_TOKENS = 40
# The settings in which a family gives the positions of its decoder, the most telling first.
POSITIONS = ("max_target_positions", "max_position_embeddings", "n_positions")


def of_model(model: LibraryModel, files: SideFiles, *, channels_last: bool) -> dict[str, Any]:
    layout, config = model.layout, model.config
    scope = translation.file_scope(
        layout, config, model.head, main_dtype(model.plan.outputs.values())
    )
    differences = layout.differences_under(scope)
    labels = files.facts.get("labels") or []
    apart = [traced.tensor for tensors in files.weights.values() for traced in tensors.values()]
    return {
        "tf_padding": None,  # for a family with no such setting
        **scope,
        **{name: files.facts.get(name) for name in FACTS},
        **_of_task(model),
        **_of_inputs(model, scope, channels_last=channels_last),
        **_of_tokens(model, files.facts),
        **_of_class(model, scope),
        "settings": _stated_settings(model),
        "corrections": [item.correction for item in differences],
        "repeats_labels": len(set(labels)) < len(labels),
        "has_bfloat16_apart": any(tensor.dtype == "bfloat16" for tensor in apart),
    }


def _of_task(model: LibraryModel) -> dict[str, Any]:
    """`task` is the head that the user has, and `head` the one that the library's class has."""
    task = model.asked_head if model.apart else model.head
    heads = model.config.family.heads
    first_output = heads[task].outputs[:1]
    return {
        "task": task,
        "families": model.layout.family.lineage,
        "head_apart": list(model.apart),
        "generates": task in GENERATORS,
        "gives_states": first_output == heads[BASE].outputs[:1],
        "fills_masks": "masked-lm" in heads and first_output == heads["masked-lm"].outputs[:1],
    }


def _of_inputs(
    model: LibraryModel, scope: dict[str, Any], *, channels_last: bool
) -> dict[str, Any]:
    inputs = {item.name: item for item in model.config.family.inputs(scope)}
    shapes = {
        item.kind: [1, *item.shape[1:], item.shape[0]] if channels_last else [1, *item.shape]
        for item in inputs.values()
        if item.shape
    }
    # A head that lies apart may ask more of a text than the library's class does.
    of_task = model.config.family.inputs(model.config.scope(_of_task(model)["task"]))
    text = next((item for item in of_task if item.name == TEXT_INPUT), None)
    stated = (model.config.settings.get(name) for name in POSITIONS)
    room = max(1, next(filter(None, stated), 2 * NEW_TOKENS) // 2)  # the rest is for a prompt
    return {
        "takes_images": "image" in shapes,
        "image_shape": shapes.get("image", []),
        "takes_audio": "audio" in shapes,
        "audio_shape": shapes.get("audio", []),
        "takes_text": text is not None,
        "text_length": text and text.length,
        "example_ids": _example_ids(text) if text else [],
        "new_tokens": room if "audio" in shapes else min(room, NEW_TOKENS),
        "has_decoder": DECODER_INPUT in inputs,
        "has_segments": SEGMENTS_INPUT in inputs and model.layout.takes(SEGMENTS_INPUT),
    }


def _example_ids(text: ModelInput) -> list[int]:
    ids = [1, 2, 3, *[1] * (text.length or 0)][: text.length or 3]
    return ids if text.last is None else [*(item for item in ids if item != text.last), text.last]


def _decoder_prompt(generation: Mapping[str, Any]) -> list[int | None]:
    """What generate() gives a decoder first. None stands for a language that the model tells."""
    prompt = [generation.get("decoder_start_token_id") or 0]
    if (forced := generation.get("forced_bos_token_id")) is not None:
        prompt.append(forced)
    languages, tasks = generation.get("lang_to_id") or {}, generation.get("task_to_id") or {}
    language, task = generation.get("language"), generation.get("task")
    if language:
        from ..tables.tokenizer_libraries import common

        code = common().spellings["language"].get(language.lower(), language.lower().strip("<|>"))
        prompt += [languages[f"<|{code}|>"], tasks[task or "transcribe"]]
    elif task:
        prompt += [None, tasks[task]]
    else:
        listed = [token for _, token in generation.get("forced_decoder_ids") or []]
        prompt += listed or ([None] if languages else [])
    untimed = generation.get("no_timestamps_token_id")
    return prompt if untimed in (None, prompt[-1]) else [*prompt, untimed]


def _of_decoder(generation: Mapping[str, Any]) -> dict[str, Any]:
    try:
        return {
            "decoder_prompt": _decoder_prompt(generation),
            "language_ids": sorted((generation.get("lang_to_id") or {}).values()),
            "suppressed": list(generation.get("suppress_tokens") or []),
            "suppressed_at_start": list(generation.get("begin_suppress_tokens") or []),
        }
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise ConversionError(f"The generation settings are misshapen: {error!r}.") from None


def _of_tokens(model: LibraryModel, facts: Mapping[str, Any]) -> dict[str, Any]:
    tokenizer = facts.get("tokenizer_usage") or {}
    generation = {
        **model.config.content,
        **model.config.settings,
        **(facts.get("generation") or {}),
    }
    stop = generation.get("eos_token_id")
    stop_ids = stop if isinstance(stop, list) else [] if stop is None else [stop]
    around = len(tokenizer.get("start_ids", ())) + len(tokenizer.get("end_ids", ()))
    return {
        "tokenizer": tokenizer,
        "chats": bool(tokenizer.get("chat_template_file")),
        "max_length": (facts.get("embedding") or {}).get("max_length")
        or tokenizer.get("max_length"),
        "single_extra": around,
        "pair_extra": around + len(tokenizer.get("between_ids", ())),
        "start_id": generation.get("decoder_start_token_id") or 0,
        **_of_decoder(generation),
        "stop_ids": stop_ids,
        "filler_id": next(number for number in count() if number not in stop_ids),
        "sampler": Code(facts.get("keras_sampler") or '"greedy"'),
    }


def _of_class(model: LibraryModel, scope: dict[str, Any]) -> dict[str, Any]:
    """The catalog has checked that these names are those of a supported library's classes."""
    arguments = rendered(model.layout.arguments, scope) or {}
    made = {key: value for key, value in arguments.items() if isinstance(value, dict)}
    classes = {key: value["class"].rpartition(".") for key, value in made.items()}
    arguments |= {key: _made_by(name, made[key]) for key, (_, _, name) in classes.items()}
    names = [*arguments, *(name for _, _, name in classes.values())]
    if not all(name.isidentifier() for name in names):
        raise ConversionError(
            f"{model.layout.place}: 'arguments' has a name that Python cannot take."
        )
    return {
        "module": Code(scope["module"]),
        "class_name": Code(scope["class_name"]),
        "base_class": Code(scope["base_class"]),
        "arguments": Code(", ".join(f"{key}={literal(value)}" for key, value in arguments.items())),
        "argument_classes": [
            {"module": Code(module), "name": Code(name)} for module, _, name in classes.values()
        ],
        "corrected": _corrected_layers(model, scope),
    }


def _made_by(name: str, argument: dict[str, Any]) -> Code:
    if "with" in argument:
        return Code(f"{name}({', '.join(map(literal, argument['with']))})")
    if "each" in argument:
        return Code(f"[{name}(*row) for row in {literal(argument['each'])}]")
    return Code(name)


def _corrected_layers(model: LibraryModel, scope: dict[str, Any]) -> dict[str, Code]:
    """For each correction, the module that it is made on."""
    found = {}
    for item in model.layout.differences_under(scope):
        path = item.layer.render(scope)
        if item.correction == "headless":
            path = path or ("fc" if model.layout.framework == "of" else "classifier")
        try:
            steps = allowed_code.steps_of(path)
        except allowed_code.ForbiddenCode as error:
            raise ConversionError(f"{item.layer.place}: {error}.") from None
        spelled = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
        found[item.correction] = Code("".join(["model", *spelled]))
    return found


def _stated_settings(model: LibraryModel) -> dict[str, Any]:
    """Enough of the config to build the model from."""
    settings = model.config.family.settings
    values = model.config.settings
    always = (*settings.required, *settings.from_shapes)
    stated = {
        name: values[name]
        for name, default in settings.defaults.items()
        if name in always or values[name] != default
    }
    return with_settings({}, stated)
