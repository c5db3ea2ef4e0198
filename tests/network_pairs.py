"""The same network in two libraries. Nobody wrote either side with `automap` in mind."""

from dataclasses import dataclass, replace

CLASSES = 10


@dataclass(frozen=True)
class Network:
    framework: str
    library: str
    builder: str  # the path of a class or a function
    arguments: dict
    # Settings of a PyTorch side, where the two libraries chose differently.
    epsilon: float | None = None
    tanh_gelu: bool = False
    unpadded: str | None = None  # a convolution's path

    @property
    def environment(self):
        return "timm" if self.framework == "pt" else self.framework

    def having(self, **settings):
        return replace(self, **settings)


@dataclass(frozen=True)
class Pair:
    source: Network
    target: Network
    # At 65, each halving leaves an odd side, on which `same` pads both ends alike.
    image_size: int = 65
    source_ending: str | None = None  # of its file, if that is not the framework's own


def timm(name, **arguments):
    arguments = {"model_name": name, "num_classes": CLASSES} | arguments
    return Network("pt", "timm", "timm.create_model", arguments)


def _in_library(framework, library, package):
    def network(name, **arguments):
        arguments = {"num_classes": CLASSES} | arguments
        return Network(framework, library, f"{package}.{name}", arguments)

    return network


torchvision = _in_library("pt", "torchvision", "torchvision.models")
paddle = _in_library("pd", "paddle.vision", "paddle.vision.models")
mindcv = _in_library("ms", "mindcv", "mindcv.models")
flowvision = _in_library("of", "flowvision", "flowvision.models")


def keras(name, size=65, **arguments):
    usual = {"weights": None, "classes": CLASSES, "classifier_activation": None}
    arguments = usual | {"input_shape": (size, size, 3)} | arguments
    return Network("tf", "keras.applications", f"keras.src.applications.{name}", arguments)


def keras_hub(name, **arguments):
    return Network("tf", "keras-hub", f"keras_hub.models.{name}", arguments)


# Where a library's class takes sizes, the network is narrow and shallow, with repeated blocks.
DEPTHS = [2, 2, 3, 2]
WIDTHS = [16, 32, 48, 64]
CONVNEXT = timm("convnext_tiny", depths=DEPTHS, dims=WIDTHS)
SWIN = {"img_size": 64, "embed_dim": 16, "depths": [2, 2], "num_heads": [2, 4], "window_size": 4}
VIT = {"img_size": 32, "patch_size": 8, "embed_dim": 32, "depth": 3, "num_heads": 4}
NO_HEAD = {"num_classes": 0, "global_pool": ""}

PAIRS = {
    "resnet18-pd-pt": Pair(paddle("resnet18"), torchvision("resnet18")),
    "squeezenet-pt-pd": Pair(torchvision("squeezenet1_0"), paddle("squeezenet1_0"), 67),
    "shufflenet-pt-pd": Pair(torchvision("shufflenet_v2_x0_5"), paddle("shufflenet_v2_x0_5")),
    "mobilenet3-pt-pd": Pair(
        timm("mobilenetv3_small_100").having(epsilon=1e-3), paddle("mobilenet_v3_small")
    ),
    "densenet-pt-pd": Pair(torchvision("densenet121"), paddle("densenet121")),
    "inception3-pt-pd": Pair(
        timm("inception_v3").having(epsilon=1e-5), paddle("inception_v3"), 75, ".safetensors"
    ),
    "regnetx-pt-ms": Pair(timm("regnetx_002"), mindcv("regnet_x_200mf")),
    "regnety-ms-pt": Pair(mindcv("regnet_y_200mf"), timm("regnety_002")),
    "squeezenet-pd-ms": Pair(paddle("squeezenet1_1"), mindcv("squeezenet1_1")),
    "densenet-ms-pt": Pair(
        mindcv("densenet.DenseNet", block_config=DEPTHS),
        torchvision("DenseNet", block_config=DEPTHS),
    ),
    "mobilenet2-pt-ms": Pair(timm("mobilenetv2_050"), mindcv("mobilenet_v2_050_224")),
    "ghostnet-pt-ms": Pair(timm("ghostnet_050"), mindcv("ghostnet_050")),
    "convnext-pt-ms": Pair(
        CONVNEXT.having(tanh_gelu=True),
        mindcv("convnext.ConvNeXt", in_channels=3, depths=DEPTHS, dims=WIDTHS),
        64,
    ),
    "convnext-pt-of": Pair(
        CONVNEXT, flowvision("convnext.ConvNeXt", depths=DEPTHS, dims=WIDTHS), 64
    ),
    "swin-pt-of": Pair(
        timm("swin_tiny_patch4_window7_224", **SWIN),
        flowvision("swin_transformer.SwinTransformer", **SWIN),
        64,
    ),
    "vit-of-pt": Pair(
        flowvision("vision_transformer.VisionTransformer", **VIT),
        timm("vit_tiny_patch16_224", **VIT),
        32,
    ),
    "mixer-pt-of": Pair(
        timm("mixer_s16_224", img_size=64),
        flowvision("mlp_mixer.MlpMixer", img_size=64),
        64,
    ),
    "regnety-pt-of": Pair(
        timm("regnety_004").having(unpadded="stem.conv"), flowvision("regnet_y_400mf")
    ),
    "ghostnet-pt-of": Pair(timm("ghostnet_100"), flowvision("ghostnet.ghostnet")),
    "mnasnet-pt-of": Pair(torchvision("mnasnet0_5"), flowvision("mnasnet0_5")),
    "shufflenet-of-pd": Pair(flowvision("shufflenet_v2_x0_5"), paddle("shufflenet_v2_x0_5")),
    "mobilenet1-pt-tf": Pair(
        timm("mobilenetv1_100", pad_type="same").having(epsilon=1e-3),
        keras("mobilenet.MobileNet", 64),
        64,
    ),
    "mobilenet2-tf-pt": Pair(
        keras("mobilenet_v2.MobileNetV2", alpha=0.5),
        torchvision("mobilenet_v2", width_mult=0.5).having(epsilon=1e-3),
    ),
    "mobilenet3-pt-tf": Pair(
        torchvision("mobilenet_v3_small"),
        keras("mobilenet_v3.MobileNetV3Small", include_preprocessing=False),
    ),
    "densenet-pt-tf": Pair(
        timm("densenet121", block_config=DEPTHS).having(epsilon=1.001e-5),
        keras("densenet.DenseNet", blocks=DEPTHS),
    ),
    "convnext-pt-tf": Pair(
        CONVNEXT,
        keras(
            "convnext.ConvNeXt",
            64,
            depths=DEPTHS,
            projection_dims=WIDTHS,
            include_preprocessing=False,
        ),
        64,
    ),
    "efficientnet2-pt-tf": Pair(
        timm("tf_efficientnetv2_b0"),
        keras("efficientnet_v2.EfficientNetV2B0", include_preprocessing=False),
    ),
    "xception-pt-tf": Pair(
        timm("legacy_xception").having(epsilon=1e-3), keras("xception.Xception", 71), 71
    ),
    "resnet-pt-hub": Pair(
        timm("resnet18", channels=[64, 64, 96, 96], **NO_HEAD),
        keras_hub(
            "ResNetBackbone",
            input_conv_filters=[64],
            input_conv_kernel_sizes=[7],
            stackwise_num_filters=[64, 64, 96, 96],
            stackwise_num_blocks=[2, 2, 2, 2],
            stackwise_num_strides=[1, 2, 2, 2],
            block_type="basic_block",
        ),
    ),
    "vit-pt-hub": Pair(
        timm("vit_tiny_patch16_224", **VIT, **NO_HEAD),
        keras_hub(
            "ViTBackbone",
            image_shape=(32, 32, 3),
            patch_size=8,
            num_layers=3,
            num_heads=4,
            hidden_dim=32,
            mlp_dim=128,
        ),
        32,
    ),
}


def _between(first, first_side, second, second_side):
    """A side each of two pairs above that are of one network."""
    source, target = getattr(PAIRS[first], first_side), getattr(PAIRS[second], second_side)
    return Pair(source, target, PAIRS[first].image_size)


def _backwards(name):
    return _between(name, "target", name, "source")


PAIRS |= {
    "convnext-tf-of": _between("convnext-pt-tf", "target", "convnext-pt-of", "target"),
    "densenet-tf-ms": _between("densenet-pt-tf", "target", "densenet-ms-pt", "source"),
    "mobilenet3-pd-tf": _between("mobilenet3-pt-pd", "target", "mobilenet3-pt-tf", "target"),
    "swin-of-pt": _backwards("swin-pt-of"),
    "vit-hub-pt": _backwards("vit-pt-hub"),
    "resnet-hub-pt": _backwards("resnet-pt-hub"),
    "regnetx-safe-ms": replace(PAIRS["regnetx-pt-ms"], source_ending=".safetensors"),
    "mobilenet1-safe-tf": replace(PAIRS["mobilenet1-pt-tf"], source_ending=".safetensors"),
    "convnext-safe-tf": replace(PAIRS["convnext-pt-tf"], source_ending=".safetensors"),
}
