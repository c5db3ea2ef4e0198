"""Whatever a table says, only the supported libraries' own layers are imported and built."""

import pytest

BERT = "keras_hub.src.models.bert.bert_backbone.BertBackbone"
RESNET_SETTINGS = {
    "num_channels": 3,
    "embedding_size": 4,
    "depths": [1, 1, 1, 1],
    "widths": [4, 4, 4, 4],
    "bottleneck": False,
}


@pytest.fixture
def build(framework):
    def outcome(name, class_path, **fields):
        return framework(name).call("recipes", "outcome", name, class_path, **fields)

    return outcome


def is_refused(outcome, reason):
    return outcome.startswith("ForbiddenCode: ") and reason in outcome


@pytest.mark.parametrize("name", ["pt", "tf", "ms", "pd", "of"])
def test_a_module_outside_the_libraries_is_not_imported(name, build, framework):
    assert is_refused(build(name, "this.Zen", arguments={}), "lies in none of")
    assert not framework(name).call("recipes", "is_imported", "this")


@pytest.mark.parametrize(
    ("name", "path", "reason"),
    [
        ("pt", "torch.nn.Identity", "lies in none of"),
        ("pt", "transformers_extra.Model", "lies in none of"),
        ("pt", "paddlenlp.transformers.BertModel", "lies in none of"),
        ("pd", "paddle.nn.Identity", "lies in none of"),
        ("pt", "transformers.__main__.Model", "underscore"),
        ("pt", "transformers.utils._LazyModule", "underscore"),
        ("pt", "transformers.set_seed", "no class that"),
        ("pt", "transformers.utils.hub.Path", "no class that"),
        ("pt", "transformers.models.bert.modeling_bert.MSELoss", "no class that"),
        ("pt", "transformers.BertConfig", "no torch model or layer"),
        ("tf", "keras_hub.src.utils.preset_utils.PresetLoader", "no keras model or layer"),
        ("ms", "mindcv.models.resnet18", "no class that"),
        ("pd", "paddle.vision.transforms.Compose", "no paddle model or layer"),
        ("of", "flowvision.transforms.ToTensor", "no oneflow model or layer"),
    ],
)
def test_what_is_no_layer_of_a_library_is_not_called(name, path, reason, build):
    assert is_refused(build(name, path, arguments={}), reason)


def test_a_class_among_the_arguments_is_checked_too(build):
    def with_block(path):
        arguments = {"block": {"class": path}, "depth": 18}
        return build("pd", "paddle.vision.models.ResNet", arguments=arguments)

    resnet = "paddle.vision.models.resnet"
    assert with_block(f"{resnet}.BasicBlock") == f"{resnet}.ResNet"
    assert is_refused(with_block("builtins.print"), "lies in none of")
    assert is_refused(with_block(f"{resnet}.resnet18"), "no class that")


def test_only_timms_resnet_has_a_stand_in(build):
    """The environment of PyTorch has no timm."""
    stand_in = build("pt", "timm.models.resnet.ResNet", settings=RESNET_SETTINGS)
    assert stand_in == "converters.frameworks.plain_resnet.ResNet"
    other = build("pt", "timm.models.vgg.VGG", settings=RESNET_SETTINGS)
    assert other == "ModuleNotFoundError: No module named 'timm'"
    assert build("pt", "transformers.NoSuchModel").startswith("NoSuchClass: ")


def test_a_config_cannot_ask_transformers_for_a_kernel_from_the_hub(build):
    def with_attention(implementation):
        config = {"vocab_size": 8, "hidden_size": 12, "num_hidden_layers": 1}
        config["attn_implementation"] = implementation
        return build("pt", "transformers.BertModel", config=config)

    assert with_attention("eager").endswith(".BertModel")
    # No Hub id has two slashes, so nothing is fetched even if the check is lost.
    assert is_refused(with_attention("no/such/kernel"), "code from the Hub")
    assert is_refused(with_attention({"": "no/such/kernel"}), "code from the Hub")


def keras_entry(path, config):
    module, _, name = path.rpartition(".")
    return {"module": module, "class_name": name, "config": config}


def keras_function(module, name):
    return {"module": module, "class_name": "function", "config": name, "registered_name": name}


def keras_bert(**further):
    sizes = {"vocabulary_size": 8, "num_layers": 1, "num_heads": 1}
    return keras_entry(BERT, sizes | {"hidden_dim": 2, "intermediate_dim": 2} | further)


def test_keras_builds_the_librarys_classes_and_registered_functions(build):
    assert build("tf", BERT, config=keras_bert()) == BERT
    t5 = "keras_hub.src.models.t5.t5_backbone.T5Backbone"
    gelu = keras_function("builtins", "keras_hub>gelu_approximate")
    assert build("tf", t5, config=keras_entry(t5, keras_bert(activation=gelu)["config"])) == t5


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (keras_entry("keras_cv.models.Backbone", {}), "lies in none of"),
        (keras_entry("keras.layers.Lambda", {}), "lies in none of"),
        ({"class_name": "__lambda__", "config": {"value": ""}}, "lies in none of"),
        (keras_entry("keras_hub.__lambda__", {"value": ""}), "underscore"),
        (keras_function("keras.utils", "set_random_seed"), "no function that"),
        (keras_function("builtins", "keras_hub>BertBackbone"), "no function that"),
        (keras_bert() | {"registered_name": "keras_hub>GPT2Backbone"}, "does not stand for"),
    ],
)
def test_keras_builds_nothing_else_at_any_depth(entry, reason, build):
    assert is_refused(build("tf", BERT, config=entry), reason)
    assert is_refused(build("tf", BERT, config=keras_bert(name=[{"within": entry}])), reason)


@pytest.mark.parametrize(("name", "expected"), [("of", "masked-lm"), ("pt", None)])
def test_only_a_compact_model_has_a_compact_head(name, expected, framework, tiny):
    head = framework(name).call("recipes", "compact_head_of", name, tiny("bert"), "masked-lm")
    assert head == expected
