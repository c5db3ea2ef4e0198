"""The tables' account of settings, held against the installed libraries."""

import random

import pytest
import sweep
from sweep_values import NO_SETTINGS, name_of, other_values

from converters.planning.key_account import DTYPE_KEYS
from converters.tables.dialect import COMMON_KEYS

SHARE = 20
# Some library raises on each of these, or on two together. `make sweep` tries each alone.
FAIL_SOMEWHERE = {
    *("tensor_parallel_degree", "sep_parallel_degree", "context_parallel_degree"),
    *("sequence_parallel", "use_flash_attention", "use_fast_layer_norm"),
    *("use_fused_rms_norm", "use_fused_rope", "use_fused_linear", "use_fused_dropout_add"),
    *("num_beam_groups", "diversity_penalty"),
    *("return_dict", "chunk_size_feed_forward", "classifier_dropout"),
}


@pytest.fixture(scope="module", params=sweep.sources(), ids="-in-".join)
def source(request, framework, tmp_path_factory):
    return sweep.Sweep(*request.param, framework, tmp_path_factory.mktemp("sweep"))


def test_every_key_that_the_library_takes_is_accounted_for(source):
    assert len(source.keys) > 5
    unlisted = {key for key in source.keys if source.claim(key) is None}
    assert not unlisted - {*COMMON_KEYS, *DTYPE_KEYS}


def test_inert_keys_leave_the_result_alone(source):
    """All at once. `make sweep` changes them one at a time."""
    change = {}
    for key, present in source.keys.items():
        if source.claim(key) == "inert" and name_of(key) not in NO_SETTINGS | FAIL_SOMEWHERE:
            change[key] = other_values(key, present)[0]
    for key in ("use_cache", "output_router_logits"):
        if source.layout.dialect.template.get(key) is False:
            del change[key]  # its class fails with that
    if (source.family, source.layout.name) == ("opt", "paddlenlp"):
        del change["output_attentions"], change["output_hidden_states"]  # its head fails on either
    assert change
    assert not source.differs(source.unchanged, source.result_of(change), source.layout)


@pytest.mark.parametrize(("case", "layout"), random.Random(0).sample(sweep.sources(), SHARE))
def test_a_share_of_the_sweep(case, layout, framework, tmp_path):
    source = sweep.Sweep(case, layout, framework, tmp_path)
    changes = [change for change in source.changes() if source.claim(change[0]) != "inert"]
    key, value = random.Random(f"{case} {layout}").choice(changes)
    assert not [result for result in source.try_change(key, value) if result.is_fault]
