"""The docs' YAML is complete and works. Each example's first line names the file that it is of."""

import ast
import importlib
import json
import re
import shlex
import shutil
from collections import defaultdict
from pathlib import Path

import models
import numpy as np
import pytest
from safetensors.numpy import save_file

from converters import convert, diff, open_checkpoint, verify
from converters.tables import conventions, document, expressions, extending, probes, steps

ROOT = Path(__file__).parent.parent
REFERENCE = ROOT / "docs/tables.md"
TUTORIAL = ROOT / "docs/adding-a-family.md"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
# automap's word lists are no table, preprocessing, tokenizers and training have their own pages,
# and the first release's spellings are only read.
NOT_THE_LANGUAGE = (
    "vocabulary",
    "upgrades",
    "usage_table",
    "preprocessing_table",
    "tokenizer_classes",
    "tokenizer_libraries",
    "rank_cuts",
    "layer_orders",
    "parameter_orders",
)
KEY_READERS = ("take", "flag", "choice", "section", "several")


def blocks(page, *languages):
    found = CODE_BLOCK.findall(page.read_text())
    return [text for language, text in found if language in languages]


def prose(page):
    return CODE_BLOCK.sub("", page.read_text())


def example_files(page):
    files = defaultdict(str)
    for block in blocks(page, "yaml"):
        title, _, text = block.partition("\n")
        assert re.fullmatch(r"# \S+\.yaml", title), f"start this example with its file: {title}"
        files[title.removeprefix("# ")] += text
    return files


def parsed(text):
    is_whole = text.startswith("version:")
    return document.plain(document.parse(text if is_whole else f"version: 1\n{text}", "example"))


def write_examples(page, folder):
    for name, text in example_files(page).items():
        if not name.startswith("mappings/"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)


# The reference


def keys_in_call(call, module):
    method = getattr(call.func, "attr", "")
    arguments = call.args if method == "allow" else call.args[:1] if method in KEY_READERS else []
    for argument in arguments:
        if isinstance(argument, ast.Constant):
            yield argument.value
        elif isinstance(argument, ast.Starred) and isinstance(argument.value, ast.Name):
            yield from getattr(module, argument.value.id, ())


def accepted_keys():
    """Those that the compiler's source allows or reads."""
    keys = {key for arguments in steps.ARGUMENTS.values() for key in arguments}
    for required, optional in probes.INPUT_KEYS.values():
        keys.update(required, optional)
    for path in (ROOT / "converters/tables").glob("[a-z]*.py"):
        if path.stem not in NOT_THE_LANGUAGE:
            module = importlib.import_module(f"converters.tables.{path.stem}")
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.Call):
                    keys.update(keys_in_call(node, module))
    assert {"from_order", "wins", "ratio", "longest", "after", "habits", "refused"} <= keys
    return keys


def keys_within(value):
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from keys_within(item)


def words_in_code_spans(page):
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]+)`", prose(page)))))


def test_every_key_is_explained():
    assert not accepted_keys() - words_in_code_spans(REFERENCE)


def test_every_key_has_an_example():
    shown = keys_within([parsed(text) for text in example_files(REFERENCE).values()])
    assert not accepted_keys() - set(shown)


def test_every_kind_function_and_library_table_is_named():
    names = {*expressions.FUNCTIONS, *probes.INPUT_KEYS, *extending.library_names()}
    for name in conventions.names():
        for kind, roles in conventions.conventions(name).kinds.items():
            names.update([kind], roles)
    assert not names - words_in_code_spans(REFERENCE)


def test_the_examples_have_no_slip(cli, tmp_path):
    write_examples(REFERENCE, tmp_path)
    for path in sorted(tmp_path.iterdir()):
        status, _, errors = cli("check", path)
        assert status == 0, errors


def is_excerpt(part, whole):
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(key in whole and is_excerpt(part[key], whole[key]) for key in part)
    if isinstance(part, list) and isinstance(whole, list):
        return all(any(is_excerpt(item, other) for other in whole) for item in part)
    return part == whole


def test_excerpts_of_shipped_files_are_true():
    for name, text in example_files(REFERENCE).items():
        if name.startswith("mappings/"):
            assert is_excerpt(parsed(text), parsed_file(ROOT / name)), name


def parsed_file(path):
    return document.plain(document.load(path))


def test_the_operations_do_what_their_comments_say(tmp_path):
    write_examples(REFERENCE, tmp_path)
    shapes = {"image": (3, 4, 5), "flat": (3, 8), "qkv": (8,), "rzn": (6,), "uw": (6,)}
    shapes |= {"x": (4,), "y": (2,)}
    shapes |= {"offset": (6, 4), "places": (6, 4), "segments": (2, 4)}
    shapes |= dict.fromkeys(["gate", "up", "bias_ih", "bias_hh"], (3,))
    generator = np.random.default_rng(0)
    given = {name: generator.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    save_file(given, tmp_path / "in.safetensors")
    convert(tmp_path / "in.safetensors", tmp_path / "out.pt", mapping=tmp_path / "operations.yaml")
    expected = {
        "image": given["image"].transpose(1, 2, 0),
        "heads": given["flat"].reshape(3, 2, 4),
        "q": given["qkv"][:4],
        "k": given["qkv"][4:6],
        "v": given["qkv"][6:],
        "gate_up": np.concatenate([given["gate"], given["up"]]),
        "xy": np.concatenate([given["x"], given["y"]])[[0, 1, 4, 2, 3, 5]],
        "u": given["uw"][::2],
        "w": given["uw"][1::2],
        "zrn": given["rzn"][[2, 3, 0, 1, 4, 5]],
        "bias": given["bias_ih"] + given["bias_hh"],
        "plain": given["offset"][2:],
        "both": given["places"] + given["segments"][0],
    }
    assert models.bits(tmp_path / "out.pt") == models.described_arrays(expected)


# The worked families


@pytest.fixture
def worked(tmp_path, monkeypatch):
    """The current folder, as a reader of the page has it."""
    write_examples(TUTORIAL, tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WEIGHTPORT_PATH", str(tmp_path / "families"))
    return tmp_path


def run_the_pages_commands(cli, first_words):
    """Those of the one shell block that has a command with this start."""
    (block,) = [text for text in blocks(TUTORIAL, "sh") if f"convert {first_words}" in text]
    for line in block.splitlines():
        status, _, errors = cli(*shlex.split(line)[1:])
        assert status == 0, errors


def test_the_three_line_child_converts_to_every_framework(worked, tiny, cli):
    assert len((worked / "families/otter/family.yaml").read_text().splitlines()) == 3
    shutil.copytree(tiny("llama"), "my-otter")
    models.edit_config("my-otter", model_type="otter", architectures=["OtterForCausalLM"])
    run_the_pages_commands(cli, "my-otter")
    for name in ("otter.pt", "otter.weights.h5", "otter.ckpt", "otter.pdparams", "otter-oneflow"):
        assert diff("my-otter", name, config="my-otter").ok


def save_distilbert(folder):
    """Under transformers' names, made without the page's tables. No setting has its default."""
    weights = {
        "embeddings.word_embeddings": (37, 12),
        "embeddings.position_embeddings": (32, 12),
        "embeddings.LayerNorm": (12,),
    }
    for block in ("transformer.layer.0", "transformer.layer.1"):
        weights |= {f"{block}.attention.{name}_lin": (12, 12) for name in ("q", "k", "v", "out")}
        weights |= {f"{block}.{name}_layer_norm": (12,) for name in ("sa", "output")}
        weights |= {f"{block}.ffn.lin1": (20, 12), f"{block}.ffn.lin2": (12, 20)}
    weights = {f"distilbert.{name}": shape for name, shape in weights.items()}
    weights |= {"pre_classifier": (12, 12), "classifier": (3, 12)}
    generator = np.random.default_rng(0)
    tensors = {}
    for layer, shape in weights.items():
        tensors[f"{layer}.weight"] = generator.standard_normal(shape, np.float32) / 2
        if not layer.endswith("_embeddings"):
            tensors[f"{layer}.bias"] = generator.standard_normal(shape[0], np.float32) / 2
    config = {
        "model_type": "distilbert",
        "architectures": ["DistilBertForSequenceClassification"],
        "id2label": {"0": "a", "1": "b", "2": "c"},
        **{"vocab_size": 37, "max_position_embeddings": 32, "dim": 12, "hidden_dim": 20},
        **{"n_layers": 2, "n_heads": 3, "activation": "relu", "qa_dropout": 0.3},
    }
    folder.mkdir()
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    return tensors


def test_the_worked_family_converts_there_and_back(worked, cli):
    source = save_distilbert(worked / "sst2")
    run_the_pages_commands(cli, "sst2 sst2-paddle")
    query = open_checkpoint("sst2-paddle")["distilbert.encoder.layers.1.self_attn.q_proj.weight"]
    assert np.array_equal(query, source["distilbert.transformer.layer.1.attention.q_lin.weight"].T)
    assert models.config_of("sst2-paddle")["num_attention_heads"] == 3
    assert models.config_of("sst2-back") == models.config_of("sst2")
    assert not convert("sst2", "again", to="pd").warnings


def test_check_prints_what_the_page_shows(worked, cli):
    status, output, errors = cli("check", "families/distilbert")
    assert status == 0, errors
    assert f"$ convert check families/distilbert\n{output}" in blocks(TUTORIAL, "console")
    layout = worked / "families/distilbert/paddlenlp.yaml"
    layout.write_text(layout.read_text().replace("q_lin", "q_lim"))
    (shown,) = blocks(TUTORIAL, "text")
    assert shown in cli("check", "families/distilbert")[2]


def test_the_real_libraries_agree_on_the_worked_family(worked, environment):
    environment("pt")
    environment("pd")
    save_distilbert(worked / "sst2")
    convert("sst2", "sst2-paddle", to="pd")
    result = verify("sst2", "sst2-paddle")
    assert result.ok, result


# Every page


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`]*`", "", prose(page))
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


def test_the_readme_lists_every_page():
    listed = re.findall(
        r"^\| \[.*?\]\((docs/.*?)\)", (ROOT / "README.md").read_text(), re.MULTILINE
    )
    assert sorted(ROOT / path for path in listed) == PAGES[1:]


def test_the_concepts_name_every_folder_of_the_package():
    folders = {path.parent.name for path in ROOT.glob("converters/*/__init__.py")}
    assert not folders - words_in_code_spans(ROOT / "docs/concepts.md")
