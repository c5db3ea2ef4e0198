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
STATE_HOW = "Where transformers has no such model, they are those of torchvision's or timm's."


def installed(name):
    environments.ENVIRONMENTS[name].install()
    return environments.ENVIRONMENTS[name]


def versions(framework, environment, packages):
    return framework(environment).call("common", "versions", packages)


def saved_forms(case, ours, framework):
    """The dtype and shape of each tensor, as the case's reference has them."""
    layout, head = models.source_layout(case), models.CASES[case].head
    if layout == "timm":
        return framework("timm").forms(ours)
    if layout == "torchvision":
        fields = libraries.recipe_for(layout, models.config_of(ours), head)
        return framework("timm").call("by_arguments", "forms", fields)
    theirs = ours.with_name("theirs")
    framework("pt").resave_strictly(ours, libraries.reference_class(case, head), theirs)
    saved = framework("pt").load_safetensors(theirs / "model.safetensors")
    return {name: (dtype, shape) for name, (dtype, shape, _) in saved.items()}


def make_sources(family, framework, scratch):
    """Record what each case's reference saves. Returns each case's seeded source."""
    cases = [case for case in dict(libraries.pairs()) if models.family_of(case) == family]
    references = [libraries.LIBRARIES[name] for name in map(models.source_layout, cases)]
    confirmed_by = [versions(framework, item.environment, item.packages[:1]) for item in references]
    hows = [SOURCE_HOW if item.environment == "pt" else STATE_HOW for item in references]
    manifest = Manifest(
        ", ".join(dict.fromkeys(confirmed_by)), " ".join(dict.fromkeys(hows)), cases={}, tensors={}
    )
    sources = {}
    for case in cases:
        ours = models.save(case, scratch / case / "ours")
        saved = saved_forms(case, ours, framework)
        forms = {name: manifests.form(dtype, shape) for name, (dtype, shape) in saved.items()}
        config = models.config_of(ours)
        manifest.cases[case] = {"head": models.CASES[case].head, "config": json.dumps(config)}
        manifest.tensors[case] = forms
        sources[case] = manifests.save_source(config, forms, scratch / case / "source")
    if sources:
        manifests.write(family, manifests.SOURCE, manifest)
    return sources


def confirm_way_back(port):
    """Convert the port's file back, and have the reference run it. Returns what it holds."""
    back = port.scratch / "back"
    to = models.source_layout(port.case)
    models.convert_back(port.file, port.source, port.layout, port.head, back, to)
    is_whole = port.head == models.CASES[port.case].head and not port.file_report.left_out
    port.check_outputs(
        libraries.run_reference(port.framework, port.case, back, port.head, port.inputs, is_whole)
    )
    return port.framework("pt").load_safetensors(back / "model.safetensors")


def how_confirmed(family, layout, cases):
    how = libraries.LIBRARIES[layout].how
    unconfirmable = sorted(set(models.pairs()) - set(libraries.confirmable()))
    left_out = [
        case
        for case, its_layout in unconfirmable
        if its_layout == layout and models.family_of(case) == family
    ]
    if any(models.source_layout(case) != "hf" for case in cases):
        how += " Where transformers has no such model, torchvision or timm took its place."
    if left_out:
        how += f" No library could confirm these cases: {', '.join(left_out)}."
    return how


def make_manifest(family, layout, sources, framework):
    library = libraries.LIBRARIES[layout]
    confirmed_by = versions(framework, library.environment, library.packages)
    manifest = Manifest(confirmed_by, how_confirmed(family, layout, sources), cases={}, tensors={})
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
        if catalog.family(config["model_type"]).canonical_layout in ("timm", "torchvision"):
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
