"""The same text gives the same ids in every library, but for the limits that a conversion names."""

from functools import cache

import models
import pytest
import texts
from tokenizer_sources import LIBRARIES, ON_HUB, SOURCES, converted, made

from converters.processing.side_files import SourceFolder
from converters.processing.tokenizing import limits_between
from converters.tables import catalog

TEXTS = 200
PAIR = ("Hello World", "why trade stories?")
TASKS = {"sequence-classification": "TextClassifier", "causal-lm": "CausalLM"}
WITHOUT_TASK = {"clip": "CLIP", "siglip": "SigLIP", "whisper": None}


@pytest.fixture(scope="module")
def source(tmp_path_factory, tiny, framework):
    root = tmp_path_factory.mktemp("tokenizers")
    return cache(lambda name: made(name, root, tiny, framework))


@pytest.fixture(scope="module")
def ids(framework, with_text):
    @cache
    def of(name, library, folder, corrections=()):
        saved = SOURCES[name]
        samples = texts.generated(name, TEXTS, saved.tokens)
        environment, package, _ = LIBRARIES[library]
        if package:
            call = framework(environment).call
            return call("tokenizing", "auto_ids", package, folder, samples, PAIR)
        task = TASKS.get(models.CASES[saved.case].head, "Seq2SeqLM")
        task = WITHOUT_TASK.get(models.family_of(saved.case), task)
        return with_text("keras_ids", task, folder, samples, PAIR, corrections)

    return of


def folder_of(name, library, path):
    layout = {"transformers": "hf"}.get(library, library)
    family = models.family_of(SOURCES[name].case)
    return SourceFolder(path=path, layout=catalog.layout(family, layout), contained=path.joinpath)


def routes():
    for name, saved in SOURCES.items():
        layouts = catalog.layouts(models.family_of(saved.case))
        # mindone has the tokenizers of transformers 4, and stands in where that lacks the model.
        version_4 = "transformers4" if "transformers4" in layouts else "mindone"
        targets = ["transformers", version_4, "paddlenlp", "keras-hub"]
        if saved.library in ("paddlenlp", "keras-hub"):
            targets.remove(version_4)
        for library in saved.targets or targets:
            if library != saved.library:
                marks = [pytest.mark.network] if name in ON_HUB else []
                yield pytest.param(name, library, marks=marks)


@pytest.mark.parametrize(("name", "library"), list(routes()))
def test_ids_differ_only_by_a_named_limit(name, library, source, ids, tmp_path):
    saved, output = SOURCES[name], tmp_path / "out"
    report, facts = converted(source(name), output, **LIBRARIES[library].to)
    usage = facts["tokenizer_usage"]
    assert usage, report.warnings
    limits = limits_between(
        folder_of(name, saved.library, source(name)), folder_of(name, library, output)
    )
    assert all(limit.what in " ".join(report.warnings) for limit in limits)
    has_quirks = saved.library == "paddlenlp" or "siglip" in name  # these run no tokenizer.json
    if "keras-hub" not in (library, saved.library) and not has_quirks:
        assert not limits

    samples = texts.generated(name, TEXTS, saved.tokens)
    within = [limit for limit in limits if not limit.is_about_wrapping]
    unexcused = {text for text in samples if not any(limit.affects(text) for limit in within)}
    # Limits that excused everything would prove nothing.
    splits_digits = "qwen" in name or "clip" in name
    plain = texts.PLAIN[:1] if splits_digits else texts.PLAIN
    assert len(unexcused) > len(set(samples)) / 3 and unexcused.issuperset(plain)

    expected = ids(name, saved.library, source(name))
    actual = ids(name, library, output, tuple(usage["corrections"]))
    faults = [
        (text, ours[place], theirs[place])
        for ours in expected["alone"]
        for theirs in actual["alone"]
        for place, text in enumerate(samples)
        if ours[place] != theirs[place] and text in unexcused
    ]
    assert not faults
    wrapped = [*usage["start_ids"], *expected["alone"][0][0], *usage["end_ids"]]
    assert actual.get("wrapped", wrapped) == expected.get("wrapped", wrapped) == wrapped
    if "pair" in expected.keys() & actual.keys() and not any(x.affects(*PAIR) for x in limits):
        assert actual["pair"] == expected["pair"]
        if "token_type_ids" in models.inputs(models.CASES[saved.case].config):
            assert actual["segments"] == expected["segments"]

    if library == "keras-hub" and not has_quirks:  # a source's own quirks remain
        assert actual["corrected"] == 2 * expected["alone"]
        assert actual.get("corrected_and_wrapped", wrapped) == wrapped
