"""Which of the tests that run for every case the quicker commands take.

`make test-all` takes them all. The choice is seeded by each test's name, so that between them the
tests of one layout cover several cases.
"""

import hashlib
from collections import defaultdict

import models
import pytest

from converters.tables import catalog


def each_family(family, layout):
    return family


def each_library(family, layout):
    """Each layout of each family. Those with no library are alike, and count once for all."""
    is_plain = catalog.layout(family, layout).is_plain
    return layout if is_plain else (family, layout)


# `make test` takes one test of each group.
IN_MAKE_TEST = {
    "test_the_library_loads_it_and_computes_the_same": each_library,
    "test_verify_agrees_or_the_conversion_has_warned": each_library,
    "test_builders_and_loaders": each_family,
    "test_what_paddlenlp_saves_comes_back": each_family,
    "test_what_keras_hub_saves_comes_back": each_family,
    "test_what_transformers4_saves_comes_back": each_family,
    "test_every_key_that_the_library_takes_is_accounted_for": each_family,
    "test_inert_keys_leave_the_result_alone": each_family,
    "test_right_conversions_pass_as_the_frameworks_load_them": each_family,
    "test_a_sample_of_the_campaign": each_family,
    "test_a_sample_of_the_converters_own_faults": each_family,
    "test_each_result_of_a_head_is_compared": each_family,
    "test_paddlenlp_returns_what_its_own_models_do": each_family,
}
# `make test-fast` takes one of each group, and `make test` the rest too.
IN_MAKE_TEST_FAST = {
    "test_both_ways_give_what_the_libraries_confirmed": each_family,
    "test_every_output_has_lines_that_parse": each_family,
    "test_what_we_write_has_only_known_keys_and_classes": each_family,
    "test_what_a_library_cannot_express_is_refused_by_name": each_family,
}
# These start processes or servers, which `make test-fast` has no time for.
SLOW_FILES = (
    *("test_hdf5_child.py", "test_hub.py", "test_interruptions.py", "test_large_models.py"),
    *("test_limits.py", "test_neighbours.py", "test_streaming.py"),
)


def _family_and_layout(item):
    given = item.callspec.params
    case = given["case"] if "case" in given else (given.get("fault") or given["source"])[0]
    return models.family_of(case), given.get("layout")


def _mark_all_but_one(items, groupings, marker):
    groups = defaultdict(list)
    for item in items:
        if grouping := groupings.get(item.originalname):
            groups[item.originalname, grouping(*_family_and_layout(item))].append(item)
    for group in groups.values():
        group.sort(key=lambda item: hashlib.sha256(item.name.encode()).digest())
        for item in group[1:]:
            item.add_marker(marker)


def mark(items):
    _mark_all_but_one(items, IN_MAKE_TEST, pytest.mark.exhaustive)
    _mark_all_but_one(items, IN_MAKE_TEST_FAST, pytest.mark.slow)
    for item in items:
        if item.path.name in SLOW_FILES:
            item.add_marker(pytest.mark.slow)
