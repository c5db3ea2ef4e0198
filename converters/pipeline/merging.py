"""Several sources as one. The stored names of all but the first are marked with their file."""

from collections.abc import Mapping, Sequence

from ..errors import ConversionError
from ..planning.history import with_prefix
from ..planning.name_lists import folded
from ..planning.plan import Plan, Traced
from ..text import listing
from .source import Source


def merged(parts: Mapping[Source, Mapping[str, Traced]]) -> dict[str, Traced]:
    first, *others = parts
    weights = dict(parts[first])
    for source in others:
        part = parts[source]
        clashes = [name for name in part if name in weights and part[name].sources]
        if clashes:
            raise ConversionError(
                f"{source.path}: an earlier source also gives these tensors. "
                f"Narrow the patterns:{listing(folded(clashes))}"
            )
        for name, traced in part.items():
            weights[name] = Traced(traced.tensor, with_prefix(traced.history, _mark(source)))
    return weights


def absorb_accounts(plan: Plan, accounts: Mapping[Source, Plan]) -> None:
    first, *others = accounts
    plan.absorb(accounts[first])
    for source in others:
        account, mark = accounts[source], _mark(source)
        account.left_out = {mark + name: reason for name, reason in account.left_out.items()}
        account.unused = [mark + name for name in account.unused]
        plan.absorb(account)


def account_for_rest(plan: Plan, sources: Sequence[Source]) -> None:
    sources[0].account_for_rest(plan)
    accounts = {source: Plan() for source in sources}
    for source in sources[1:]:
        source.account_for_rest(accounts[source])
    absorb_accounts(plan, accounts)


def _mark(source: Source) -> str:
    # A streamed model lies in another temporary folder each time, and --resume compares the marks.
    return f"{source.name if source.snapshots else source.path}: "
