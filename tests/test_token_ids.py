"""The same text gives the same ids in every library, but for the limits that a conversion names."""

from contextlib import closing
from functools import cache

import models
import overlays
import pytest
import texts
from remote import Remote
from tokenizer_sources import LIBRARIES, ON_HUB, SOURCES, made

from converters import convert
from converters.environments import variables
from converters.processing import tokenizing
from converters.processing.side_files import SourceFolder
from converters.tables import catalog

TEXTS = 250
PAIR = ("Hello World", "why trade stories?")
TASKS = {"sequence-classification": "TextClassifier", "causal-lm": "CausalLM"}


@pytest.fixture(scope="module")
def with_text(environment):
    """keras-hub as pip installs it, with tensorflow-text."""
    tf = environment("tf")
    overlay = overlays.overlay(tf, "tensorflow-text==2.22.0")
    with closing(Remote(tf, variables(tf.python), [overlay])) as remote:
        yield lambda *arguments, **options: remote.call("tokenizing", *arguments, **options)


@pytest.fixture(scope="module")
def source(tmp_path_factory, tiny, framework):
    root = tmp_path_factory.mktemp("tokenizers")
    return cache(lambda name: made(name, root, tiny, framework))


@pytest.fixture(scope="module")
def ids(framework, with_text):
    @cache
    def of(name, library, folder, corrections=()):
        """By each way in which the library can be asked."""
        saved = SOURCES[name]
        samples = texts.generated(name, TEXTS, saved.tokens)
        environment, package, _ = LIBRARIES[library]
        if package:
            found = framework(environment).call(
                "tokenizing", "auto_ids", package, folder, samples, [PAIR]
            )
            return {"alone": found["alone"]}, found["wrapped"], found["pairs"][0]
        task = TASKS.get(models.CASES[saved.case].head, "Seq2SeqLM")
        wrapped, _ = with_text("keras_packed", task, folder, samples[0], None, corrections)
        pair = with_text("keras_packed", task, folder, *PAIR) if task == "TextClassifier" else None
        return with_text("keras_ids", folder, samples, corrections), wrapped, pair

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
        for library in ("transformers", version_4, "paddlenlp", "keras-hub"):
            if library != saved.library:
                marks = [pytest.mark.network] if name in ON_HUB else []
                yield pytest.param(name, library, marks=marks)


@pytest.mark.parametrize(("name", "library"), routes())
def test_ids_differ_only_by_a_named_limit(name, library, source, ids, tmp_path, monkeypatch):
    saved, output = SOURCES[name], tmp_path / "out"
    carried = []
    carry = tokenizing.carry
    monkeypatch.setattr(
        tokenizing, "carry", lambda *given: carried.append(carry(*given)) or carried[-1]
    )
    report = convert(source(name), output, **LIBRARIES[library].to)
    usage = carried[-1].facts["tokenizer_usage"]
    assert usage, report.warnings
    limits = tokenizing.limits_between(
        folder_of(name, saved.library, source(name)), folder_of(name, library, output)
    )
    assert all(limit.sentence in " ".join(report.warnings) for limit in limits)

    samples = texts.generated(name, TEXTS, saved.tokens)
    expected, wrapped, pair = ids(name, saved.library, source(name))
    actual, actual_wrapped, actual_pair = ids(name, library, output)
    within = [limit for limit in limits if not limit.is_about_wrapping]
    unexcused = [text for text in samples if not any(limit.affects(text) for limit in within)]
    faults = [
        (way, other_way, text, ours[place], theirs[place])
        for way, ours in expected.items()
        for other_way, theirs in actual.items()
        for place, text in enumerate(samples)
        if ours[place] != theirs[place] and text in unexcused
    ]
    assert not faults, faults[:5]
    # A limit that excused everything would prove nothing.
    assert len(unexcused) > TEXTS / 3 and set(texts.PLAIN) <= set(unexcused)
    assert actual_wrapped == wrapped
    if pair and actual_pair and not any(limit.affects(*PAIR) for limit in limits):
        takes_segments = "classification" in saved.case
        assert actual_pair[: 1 + takes_segments] == pair[: 1 + takes_segments]
    alone = next(iter(expected.values()))[0]
    assert [*usage["start_ids"], *alone, *usage["end_ids"]] == wrapped

    if usage["corrections"] and saved.library != "paddlenlp":  # whose own quirks remain
        corrected, corrected_wrapped, _ = ids(name, library, output, tuple(usage["corrections"]))
        assert all(found == expected["alone"] for found in corrected.values())
        assert corrected_wrapped == wrapped
