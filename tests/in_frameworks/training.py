"""One small network in four frameworks: built, trained, saved, and made to go on."""

from pathlib import Path

import numpy as np

from .common import imported

SETTINGS = {"lr": 0.01, "beta1": 0.9, "beta2": 0.999, "eps": 1e-12, "momentum": 0.9}
DECAYS = {"adam": 0.0, "adamw": 0.1, "momentum": 0.0, "nesterov": 0.0}
DECAYS |= dict.fromkeys(("adam with decay", "adam in groups", "adamw in groups"), 0.1)
WORDS, WIDTH, CLASSES = 11, 6, 3


def batch(step):
    """Every word is in it, so that no gradient is 0 and eps plays no part."""
    generator = np.random.default_rng(step)
    ids = generator.permutation(np.arange(2 * WORDS) % WORDS)
    return ids, generator.standard_normal((len(ids), CLASSES)).astype("float32")


class Torch:
    file = "model.pt"

    def __init__(self):
        import torch

        self.torch, nn = torch, torch.nn
        torch.manual_seed(0)
        # The norm is last here, so that the positions are not those of the others.
        self.model = nn.ModuleDict(
            {
                "embed": nn.Embedding(WORDS, WIDTH),
                "fc1": nn.Linear(WIDTH, WIDTH),
                "fc2": nn.Linear(WIDTH, WIDTH),
                "head": nn.Linear(WIDTH, CLASSES),
                "norm": nn.LayerNorm(WIDTH, eps=1e-5),
            }
        )

    def build(self, kind):
        optim, parameters = self.torch.optim, list(self.model.parameters())
        if kind == "nesterov":
            return optim.SGD(parameters, SETTINGS["lr"], SETTINGS["momentum"], nesterov=True)
        if kind == "momentum":
            return optim.SGD(parameters, SETTINGS["lr"], SETTINGS["momentum"])
        if kind.endswith("in groups"):
            vectors = [item for item in parameters if item.ndim == 1]
            matrices = [item for item in parameters if item.ndim > 1]
            parameters = [{"params": vectors, "weight_decay": 0.0}, {"params": matrices}]
        made = optim.AdamW if kind.startswith("adamw") else optim.Adam
        return made(parameters, SETTINGS["lr"], eps=SETTINGS["eps"], weight_decay=DECAYS[kind])

    def step(self, optimizer, ids, wanted):
        optimizer.zero_grad()
        result = _forward(self.model, self.torch.tensor(ids), self.torch.sin)
        ((result - self.torch.tensor(wanted)) ** 2).mean().backward()
        optimizer.step()

    def save(self, path, optimizer):
        state = {"model": self.model.state_dict()}
        self.torch.save(state | ({"optimizer": optimizer.state_dict()} if optimizer else {}), path)

    def load(self, path):
        self.model.load_state_dict(self.torch.load(path)["model"])

    def load_plainly(self, path, optimizer):
        own = optimizer.state_dict()["param_groups"][0]
        optimizer.load_state_dict(self.torch.load(path)["optimizer"])
        optimizer.param_groups[0].update({key: own[key] for key in own if key != "params"})

    def weights(self):
        layers = [self.model[name] for name in ("embed", "fc1", "norm", "fc2", "head")]
        return [value.numpy() for layer in layers for value in layer.state_dict().values()]


def _forward(layers, ids, activation):
    hidden = layers["norm"](activation(layers["fc1"](layers["embed"](ids))))
    return layers["head"](activation(layers["fc2"](hidden)))


class Paddle:
    file = "model.pdparams"

    def __init__(self):
        import paddle

        self.paddle, nn = paddle, paddle.nn
        paddle.seed(0)
        paddle.utils.unique_name.switch()  # as in a new process
        self.model = nn.LayerDict(
            {
                "embed": nn.Embedding(WORDS, WIDTH),
                "fc1": nn.Linear(WIDTH, WIDTH),
                "norm": nn.LayerNorm(WIDTH, epsilon=1e-5),
                "fc2": nn.Linear(WIDTH, WIDTH),
                "head": nn.Linear(WIDTH, CLASSES),
            }
        )

    def build(self, kind):
        optim, given = self.paddle.optimizer, {"parameters": self.model.parameters()}
        if kind == "momentum":
            return optim.Momentum(SETTINGS["lr"], SETTINGS["momentum"], **given)
        made = optim.Adam if kind == "adam" else optim.AdamW
        return made(SETTINGS["lr"], epsilon=SETTINGS["eps"], weight_decay=DECAYS[kind], **given)

    def step(self, optimizer, ids, wanted):
        optimizer.clear_grad()
        result = _forward(self.model, self.paddle.to_tensor(ids), self.paddle.sin)
        ((result - self.paddle.to_tensor(wanted)) ** 2).mean().backward()
        optimizer.step()

    def save(self, path, optimizer):
        self.paddle.save(self.model.state_dict(), path)
        if optimizer:
            self.paddle.save(optimizer.state_dict(), path.replace(".pdparams", ".pdopt"))

    def load(self, path):
        assert not any(self.model.set_state_dict(self.paddle.load(path)))

    def load_plainly(self, path, optimizer):
        optimizer.set_state_dict(self.paddle.load(path.replace(".pdparams", ".pdopt")))

    def weights(self):
        return [
            value.numpy().T if "embed" not in name else value.numpy()
            for name, value in self.model.state_dict().items()
        ]


class MindSpore:
    file = "model.ckpt"

    def __init__(self):
        import mindspore
        import mindspore.experimental.optim

        self.ms, nn = mindspore, mindspore.nn
        mindspore.set_seed(0)

        class Network(nn.Cell):
            def __init__(self):
                super().__init__()
                self.embed = nn.Embedding(WORDS, WIDTH, embedding_table="xavier_uniform")
                self.fc1 = nn.Dense(WIDTH, WIDTH)
                self.norm = nn.LayerNorm((WIDTH,), epsilon=1e-5)
                self.fc2 = nn.Dense(WIDTH, WIDTH)
                self.head = nn.Dense(WIDTH, CLASSES)

        self.model = Network()

    def build(self, kind):
        parameters, rate = self.model.trainable_params(), SETTINGS["lr"]
        if kind == "momentum":
            return self.ms.nn.Momentum(parameters, rate, SETTINGS["momentum"])
        if kind == "adam":
            return self.ms.nn.Adam(parameters, rate, eps=SETTINGS["eps"])
        made = self.ms.experimental.optim.AdamW
        return made(parameters, rate, eps=SETTINGS["eps"], weight_decay=DECAYS[kind])

    def step(self, optimizer, ids, wanted):
        def loss(ids, wanted):
            return ((_forward(self.model.name_cells(), ids, self.ms.ops.sin) - wanted) ** 2).mean()

        gradients = self.ms.grad(loss, None, optimizer.parameters)
        optimizer(gradients(self.ms.Tensor(ids), self.ms.Tensor(wanted)))

    def save(self, path, optimizer):
        self.ms.save_checkpoint(optimizer or self.model, path)

    def load(self, path):
        assert not self.ms.load_param_into_net(self.model, self.ms.load_checkpoint(path))[0]

    def load_plainly(self, path, optimizer):
        self.ms.load_param_into_net(optimizer, self.ms.load_checkpoint(path))

    def weights(self):
        return [value.asnumpy() for value in self.model.get_parameters()]


class Keras:
    file = "model.weights.h5"

    def __init__(self):
        import keras
        import tensorflow as tf

        self.keras, self.tf, layers = keras, tf, keras.layers
        keras.utils.set_random_seed(0)
        self.model = keras.Sequential(
            [
                keras.Input((), dtype="int32"),
                layers.Embedding(WORDS, WIDTH, "glorot_uniform", name="embed"),
                layers.Dense(WIDTH, name="fc1"),
                layers.LayerNormalization(epsilon=1e-5, name="norm"),
                layers.Dense(WIDTH, name="fc2"),
                layers.Dense(CLASSES, name="head"),
            ]
        )

    def build(self, kind):
        optim = self.keras.optimizers
        if kind == "momentum":
            optimizer = optim.SGD(SETTINGS["lr"], SETTINGS["momentum"])
        elif kind == "adam":
            optimizer = optim.Adam(SETTINGS["lr"], epsilon=SETTINGS["eps"])
        else:
            optimizer = optim.AdamW(SETTINGS["lr"], DECAYS[kind], epsilon=SETTINGS["eps"])
        self.model.compile(optimizer)
        optimizer.build(self.model.trainable_variables)
        return optimizer

    def step(self, optimizer, ids, wanted):
        tf, layers = self.tf, {layer.name: layer for layer in self.model.layers}
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean((_forward(layers, ids, tf.sin) - wanted) ** 2)
        gradients = tape.gradient(loss, self.model.trainable_variables)
        optimizer.apply(list(map(tf.convert_to_tensor, gradients)))

    def save(self, path, _):
        self.model.save(path) if path.endswith(".keras") else self.model.save_weights(path)

    def load(self, path):
        self.model.load_weights(path)

    def load_plainly(self, path, optimizer):
        self.model.load_weights(path)
        optimizer.learning_rate = SETTINGS["lr"]

    def weights(self):
        return [
            value.numpy().T if value.name == "kernel" else value.numpy()
            for value in self.model.weights
        ]


SIDES = {"pt": Torch, "pd": Paddle, "ms": MindSpore, "tf": Keras}


def _train(side, optimizer, steps):
    for step in steps:
        side.step(optimizer, *batch(step))


def save_fresh(name, folder):
    side = SIDES[name]()
    side.save(str(Path(folder, side.file)), None)
    return str(Path(folder, side.file))


def train_ten(name, kind, folder, file=None):
    """Saves after five steps. Returns the file, and the weights after ten."""
    side = SIDES[name]()
    optimizer = side.build(kind)
    _train(side, optimizer, range(5))
    path = str(Path(folder, file or side.file))
    side.save(path, optimizer)
    _train(side, optimizer, range(5, 10))
    return path, side.weights()


def go_on(name, kind, path, lines=None):
    """Five more steps, with the optimizer of a report's lines, or else one of our own."""
    side = SIDES[name]()
    side.load(path)
    if lines:
        scope = {"model": side.model, "LR": 0.01, "MOMENTUM": 0.9, "WEIGHT_DECAY": DECAYS[kind]}
        exec(lines, scope)
        optimizer = scope["optimizer"]
    else:
        optimizer = side.build(kind)
        side.load_plainly(path, optimizer)
    _train(side, optimizer, range(5, 10))
    return side.weights()


def save_branching_in_keras(path):
    """Returns the paths of its trainable variables, in order."""
    import keras
    from keras import layers

    ids = keras.Input((5,), dtype="int32")
    hidden = layers.LayerNormalization()(layers.Embedding(WORDS, 64)(ids))
    inner = keras.Sequential([layers.Dense(64), layers.BatchNormalization(), layers.Conv1D(64, 1)])
    for _ in range(6):  # enough names for their heap to grow, and their list to branch
        attended = layers.MultiHeadAttention(2, 4)(hidden, hidden)
        hidden = layers.RMSNormalization()(layers.Dense(64)(hidden) + attended)
    model = keras.Model(ids, layers.Bidirectional(layers.GRU(3))(inner(hidden)))
    model.save_weights(path)
    return _listed(_keras_adapter().parameters(model), model.trainable_variables)["order"]


def _keras_adapter():
    return imported("converters.frameworks.tf.ADAPTER")


def count_in_paddle(folder, betas, counts):
    """Saves an Adam and an AdamW after each of these numbers of steps."""
    import paddle

    for made in (paddle.optimizer.Adam, paddle.optimizer.AdamW):
        layer = paddle.nn.Linear(1, 2, bias_attr=False)
        optimizer = made(0.0, *betas, parameters=layer.parameters())
        layer.weight.sum().backward()
        for step in range(1, max(counts) + 1):
            optimizer.step()
            if step in counts:
                paddle.save(layer.state_dict(), f"{folder}/{made.__name__}-{step}.pdparams")
                paddle.save(optimizer.state_dict(), f"{folder}/{made.__name__}-{step}.pdopt")


def save_nested_in_paddle(path):
    import paddle

    side = Paddle()
    schedule = paddle.optimizer.lr.StepDecay(0.04, 1, 0.5)
    optimizer = paddle.optimizer.Momentum(schedule, parameters=side.model.parameters())
    _train(side, optimizer, range(1))
    schedule.step()
    paddle.save({"model": side.model.state_dict(), "opt": optimizer.state_dict()}, path)


# A library's BERT, on one batch. With no dropout, both libraries compute the same.

TOKENS = np.random.default_rng(0).integers(1, 37, (4, 9))


def run_trainer(source, folder):
    """Ten steps of transformers' Trainer, with a checkpoint after each five."""
    import transformers

    arguments = transformers.TrainingArguments(
        folder,
        max_steps=10,
        save_steps=5,
        learning_rate=1e-3,
        lr_scheduler_type="constant",
        adam_beta2=0.98,
        adam_epsilon=1e-4,  # the keys' bias has mere rounding errors for its gradient
        weight_decay=0.1,
        max_grad_norm=0,
        per_device_train_batch_size=len(TOKENS),
        use_cpu=True,
        disable_tqdm=True,
    )
    rows = [{"input_ids": row, "labels": row[::-1].copy()} for row in TOKENS]
    model = transformers.BertForMaskedLM.from_pretrained(source)
    transformers.Trainer(model, arguments, train_dataset=rows).train()


def go_on_in_paddlenlp(folder, lines, steps, into, as_new_process):
    import paddle
    from paddlenlp.transformers import BertForMaskedLM

    if as_new_process:
        paddle.utils.unique_name.switch()
    model = BertForMaskedLM.from_pretrained(folder)
    for layer in model.sublayers():
        if isinstance(layer, paddle.nn.LayerNorm):
            layer._epsilon = 1e-12
    scope = {"model": model}
    if as_new_process:  # where the file's own names must do
        exec(lines.partition("# Internal names")[0], scope)
        scope["optimizer"].set_state_dict(paddle.load(f"{folder}/model_state.pdopt"))
    else:
        exec(lines, scope)
    optimizer = scope["optimizer"]
    for _ in range(steps):
        optimizer.clear_grad()
        labels = paddle.to_tensor(TOKENS[:, ::-1].copy())
        model(paddle.to_tensor(TOKENS), labels=labels)[0].backward()
        optimizer.step()
    model.save_pretrained(into)
    paddle.save(optimizer.state_dict(), f"{into}/model_state.pdopt")


def go_on_in_transformers(folder, lines, steps, into):
    import torch
    import transformers

    scope = {"model": transformers.BertForMaskedLM.from_pretrained(folder)}
    exec(lines, scope)
    model, optimizer = scope["model"], scope["optimizer"]
    for group in optimizer.param_groups:  # Paddle's file does not say what was spared the decay
        group["weight_decay"] = 0.0
    for _ in range(steps):
        optimizer.zero_grad()
        model(torch.tensor(TOKENS), labels=torch.tensor(TOKENS[:, ::-1].copy())).loss.backward()
        for parameter in model.parameters():
            parameter.data *= 1 - 1e-3 * 0.1 * (parameter.ndim > 1)
        optimizer.step()
    model.save_pretrained(into)


# Any library's model, with each first moment set to its own parameter's values.


def save_marked(source, class_path, into):
    import torch

    model = imported(class_path).from_pretrained(source)
    optimizer = torch.optim.AdamW(model.parameters())
    for parameter in model.parameters():
        values = parameter.detach().clone()
        optimizer.state[parameter] = {"step": torch.tensor(3.0), "exp_avg": values}
        optimizer.state[parameter]["exp_avg_sq"] = values**2
    model.save_pretrained(into)
    torch.save(optimizer.state_dict(), f"{into}/optimizer.pt")


def unmarked_in_transformers(folder, class_path):
    """The parameters whose moment is another's, after loading with no names."""
    import torch

    model = imported(class_path).from_pretrained(folder)
    optimizer = torch.optim.AdamW(model.parameters())
    optimizer.load_state_dict(torch.load(f"{folder}/optimizer.pt"))
    named = model.named_parameters()
    return [name for name, value in named if not value.equal(optimizer.state[value]["exp_avg"])]


def unmarked_in_keras(fields, lines, into):
    recipe = imported("converters.frameworks.recipe.Recipe")(**fields)
    scope = {"model": _keras_adapter().construct(recipe)}
    exec(lines, scope)
    scope["model"].save_weights(into)
    pairs = zip(scope["model"].trainable_variables, scope["optimizer"]._momentums, strict=True)
    return [value.path for value, moment in pairs if not np.array_equal(value, moment)]


def parameter_lists(recipes):
    """For each recipe, the fields of make_orders.Answer, or None."""
    found = []
    for fields in recipes:
        recipe = imported("converters.frameworks.recipe.Recipe")(**fields)
        found.append(PARAMETERS[recipe.framework](recipe))
    return found


def _listed(saved, parameters):
    firsts = {id(tensor): name for name, tensor in reversed(saved.items())}
    if not all(id(parameter) in firsts for parameter in parameters):
        return None  # it saves other tensors than it trains
    trained = set(map(id, parameters))
    return {
        "names": [name for name, tensor in saved.items() if id(tensor) in trained],
        "order": [firsts[id(parameter)] for parameter in parameters],
        "buffers": [name for name, tensor in saved.items() if id(tensor) not in trained],
        "internal": {},
    }


def _torch_parameters(recipe):
    import torch

    is_transformers = recipe.class_path.startswith("transformers.")
    if not is_transformers:
        imported("in_frameworks.in_timm.timm")  # which makes torchvision importable
    with torch.device("meta"):
        model = recipe.construct()
    state = saved = model.state_dict(keep_vars=True)
    if is_transformers and not imported("transformers.__version__").startswith("4."):
        saved = imported("transformers.core_model_loading.revert_weight_conversion")(model, state)
        places = {name: place for place, name in enumerate(state)}
        renamed = {id(state[name]): places[name] for name in state if name not in saved}
        saved = dict(
            sorted(saved.items(), key=lambda item: places.get(item[0], renamed.get(id(item[1]), 0)))
        )
    return _listed(saved, list(model.parameters()))


def _paddle_parameters(recipe):
    import paddle

    with paddle.utils.unique_name.guard():
        model = recipe.construct()
    saved = model.state_dict()
    found = _listed(saved, model.parameters())
    return found and found | {"internal": {name: saved[name].name for name in found["order"]}}


def _keras_parameters(recipe):
    model = _keras_adapter().construct(recipe)
    return _listed(_keras_adapter().parameters(model), model.trainable_variables)


PARAMETERS = {"pt": _torch_parameters, "pd": _paddle_parameters, "tf": _keras_parameters}
