"""Small ports within PyTorch, whose two sides cut one computation into other modules."""

import torch
import torch.nn.functional as F
from torch import nn

import converters
from converters.pairing.draft import Draft

KINDS = {nn.Linear: "linear", nn.Conv2d: "conv2d", nn.BatchNorm2d: "batch_norm"}


class Net(nn.Module):
    def __init__(self, steps, **layers):
        super().__init__()
        self.steps = steps
        for name, layer in layers.items():
            self.add_module(name, layer)

    def forward(self, x):
        return self.steps(self, x)


class NormThen(nn.BatchNorm2d):
    def __init__(self, step, **options):
        super().__init__(4, **options)
        self.step = step

    def forward(self, x):
        return self.step(super().forward(x))


def _verified(source, target, shape, renamed=(), rules=(), *, is_table_given=True):
    """Layers of one name are partners, but for those in `renamed` and in `rules`."""
    torch.manual_seed(0)
    for values in source.state_dict().values():
        if values.is_floating_point():
            values.copy_(
                torch.rand_like(values) + 0.5 if values.ndim == 1 else torch.randn_like(values) / 2
            )
    rules = list(rules)
    for name, layer in source.named_children():
        if hasattr(target, name):
            kind = next(kind for base, kind in KINDS.items() if isinstance(layer, base))
            rules.append({"layer": kind, "from": name, "to": dict(renamed).get(name, name)})
    table = Draft({"version": 1, "from_framework": "pt", "framework": "pt"}, rules)
    converters.load_into(target, source, table)
    filled = {name: values.clone() for name, values in target.state_dict().items()}
    mapping = table if is_table_given else None
    result = converters.verify(source, target, torch.randn(shape), mapping=mapping)
    assert all(torch.equal(values, filled[name]) for name, values in target.state_dict().items())
    return result.to_dict(), repr(result), result._repr_html_()


def _around_a_norm(norm, step=lambda x: x):
    def steps(net, x):
        return net.last(step(net.norm(net.first(x))))

    return Net(steps, first=nn.Conv2d(3, 4, 1), norm=norm, last=nn.Conv2d(4, 2, 1))


def _wavy(x):
    return x + torch.sin(3 * x)


def norm_with(inside, outside, epsilon=1e-5):
    """The source's norm includes a step, and the target's is followed by one."""
    steps = {"wavy": _wavy, "nothing": lambda x: x}
    inside, outside = (steps.get(name) or getattr(F, name) for name in (inside, outside))
    source = _around_a_norm(NormThen(inside))
    target = _around_a_norm(nn.BatchNorm2d(4, eps=epsilon), outside)
    return _verified(source, target, (2, 3, 5, 5))


def pooled_earlier():
    """A mean and a linear layer commute."""
    source = Net(lambda net, x: net.b(net.a(x).mean(1)), a=nn.Linear(3, 4), b=nn.Linear(4, 2))
    target = Net(lambda net, x: net.b(net.a(x.mean(1))), a=nn.Linear(3, 4), b=nn.Linear(4, 2))
    return _verified(source, target, (2, 5, 3))


def pooled_before_the_norm():
    """A mean and a norm with a step of its own do not commute."""

    def net(steps):
        return Net(steps, norm=NormThen(_wavy), b=nn.Linear(4, 2))

    source = net(lambda net, x: net.b(net.norm(x).mean((2, 3))))
    target = net(lambda net, x: net.b(net.norm(x.mean((2, 3), keepdim=True)).flatten(1)))
    return _verified(source, target, (2, 4, 3, 3))


def other_stride():
    def net(stride):
        def steps(net, x):
            return net.b(net.a(x).mean((2, 3)))

        return Net(steps, a=nn.Conv2d(3, 4, 1, stride), b=nn.Linear(4, 2))

    return _verified(net(1), net(2), (2, 3, 4, 4))


def with_softmax():
    source = Net(lambda net, x: net.a(x), a=nn.Linear(3, 4))
    target = Net(lambda net, x: net.a(x).softmax(-1), a=nn.Linear(3, 4))
    return _verified(source, target, (2, 3))


def _attended(net, q, k, v):
    return net.out((q @ k.mT).softmax(-1) @ v)


def _with_projections(names):
    def steps(net, x):
        return _attended(net, *(getattr(net, name)(x) for name in names))

    return Net(steps, **{name: nn.Linear(4, 4) for name in (*names, "out")})


def fused(in_source):
    def steps(net, x):
        return _attended(net, *net.qkv(x).chunk(3, -1))

    models = [Net(steps, qkv=nn.Linear(4, 12), out=nn.Linear(4, 4)), _with_projections("qkv")]
    if in_source:
        rule = {"from": "qkv", "to": list("qkv"), "ops": [{"split": {"axis": 0}}]}
    else:
        rule = {"from": list("qkv"), "to": "qkv", "ops": [{"concatenate": {"axis": 0}}]}
        models.reverse()
    return _verified(*models, (2, 5, 4), rules=[{"layer": "linear"} | rule])


def query_for_key():
    models = _with_projections("qkv"), _with_projections("qkv")
    return _verified(*models, (2, 5, 4), renamed={"q": "k", "k": "q"})


def in_a_row_exchanged(is_table_given=True):
    def net():
        layers = {name: nn.Linear(4, 4) for name in "abc"}
        return Net(lambda net, x: net.c(net.b(net.a(x).relu()).relu()), **layers)

    return _verified(net(), net(), (2, 4), {"b": "c", "c": "b"}, is_table_given=is_table_given)


def fault_in_a_silenced_branch():
    """The target lacks an activation, in a branch that is scaled to nearly nothing."""

    def net(step):
        def steps(net, x):
            return net.c(x + 1e-7 * net.b(step(net.a(x))))

        return Net(steps, **{name: nn.Linear(4, 4) for name in "abc"})

    return _verified(net(F.relu), net(lambda x: x), (2, 4))
