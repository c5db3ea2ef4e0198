"""Ask the real libraries for the manifests: `make manifests`, or with FAMILY=bert for one family.

A manifest is written only once all of its cases have passed.
"""

import json
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import environments
import libraries
import manifests
import models
import yaml
from manifests import Manifest
from remote import Frameworks

from converters.tables import catalog

SOURCE_HOW = (
    "from_pretrained took a model of each config with no key missing or unexpected, and "
    "save_pretrained wrote these names, dtypes and shapes. safetensors read them."
)


def installed(name):
    environments.ENVIRONMENTS[name].install()
    return environments.ENVIRONMENTS[name]


def versions(framework, environment, packages):
    return framework(environment).call("common", "versions", packages)


def make_sources(family, framework, scratch):
    """Record what transformers saves. Returns each case's seeded source."""
    confirmed_by = versions(framework, "pt", ["transformers"])
    manifest = Manifest(confirmed_by, SOURCE_HOW, cases={}, tensors={})
    sources = {}
    for case, _ in libraries.pairs("hf"):
        if models.family_of(case) != family:
            continue
        head = models.CASES[case].head
        ours = models.save(case, scratch / case / "ours")
        theirs = scratch / case / "theirs"
        framework("pt").resave_strictly(ours, libraries.transformers_class(family, head), theirs)
        saved = framework("pt").load_safetensors(theirs / "model.safetensors")
        forms = {name: manifests.form(dtype, shape) for name, (dtype, shape, _) in saved.items()}
        config = models.config_of(ours)
        manifest.cases[case] = {"head": head, "config": json.dumps(config)}
        manifest.tensors[case] = forms
        sources[case] = manifests.save_source(config, forms, scratch / case / "source")
    if sources:
        manifests.write(family, manifests.SOURCE, manifest)
    return sources


def confirm_way_back(port):
    """Convert the port's file back, and have transformers run it. Returns what it holds."""
    back = port.scratch / "back"
    models.convert_back(port.file, port.source, port.layout, port.head, back)
    class_path = libraries.transformers_class(port.family, port.head)
    is_whole = port.head == models.CASES[port.case].head and not port.file_report.left_out
    outputs, _ = port.framework("pt").run_folder(back, class_path, port.inputs, strict=is_whole)
    port.check_outputs(outputs)
    return port.framework("pt").load_safetensors(back / "model.safetensors")


def how_confirmed(family, layout):
    how = libraries.LIBRARIES[layout].how
    unconfirmable = sorted(set(models.pairs()) - set(libraries.confirmable()))
    left_out = [
        case
        for case, its_layout in unconfirmable
        if its_layout == layout and models.family_of(case) == family
    ]
    if left_out:
        how += f" No library could confirm these cases: {', '.join(left_out)}."
    return how


def make_manifest(family, layout, sources, framework):
    library = libraries.LIBRARIES[layout]
    confirmed_by = versions(framework, library.environment, library.packages)
    manifest = Manifest(confirmed_by, how_confirmed(family, layout), cases={}, tensors={})
    for case, source in sources.items():
        print(case, layout, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            port = libraries.Port(case, layout, source, framework, Path(scratch))
            manifest.tensors[case] = manifests.entries(library.confirm(port))
            facts = {"head": port.head, "back": manifests.digest(confirm_way_back(port))}
        if port.remedy:
            facts["remedies"] = " ".join(port.remedy)
        manifest.cases[case] = facts
    manifests.write(family, layout, manifest)


def make_family(family, framework):
    with tempfile.TemporaryDirectory() as scratch:
        sources = make_sources(family, framework, Path(scratch))
        sources_by_layout = defaultdict(dict)
        for case, layout in libraries.confirmable():
            if case in sources:
                sources_by_layout[layout][case] = sources[case]
        for layout, its_sources in sources_by_layout.items():
            make_manifest(family, layout, its_sources, framework)


def count_presets(framework):
    """Record each preset's number of parameters."""
    counts = {}
    for preset, path in catalog.presets().items():
        config = json.loads(path.read_text())
        if catalog.family(config["model_type"]).canonical_layout == "timm":
            environment, package = "timm", "timm"
            count = framework("timm").count_parameters(preset)
        else:
            environment, package = "pt", "transformers"
            count = framework("pt").count_parameters(config)
        counts[preset] = {"parameters": count, "by": versions(framework, environment, [package])}
    text = yaml.safe_dump(counts, default_flow_style=None)
    manifests.PRESETS.write_text(f"# Made by `make manifests`, on PyTorch's meta device.\n{text}")


def main(families):
    for family in families:
        if family not in models.FAMILIES:
            sys.exit(f"There is no family {family!r}. Choose from: {', '.join(models.FAMILIES)}.")
    with closing(Frameworks(installed)) as framework:
        for family in families or models.FAMILIES:
            make_family(family, framework)
        count_presets(framework)


if __name__ == "__main__":
    main(sys.argv[1:])
