from .common import config_in, imported
from .in_pd import load_strictly, run


def run_file(path, config_folder, class_path, inputs, remedy):
    config = config_in(config_folder)
    model = imported(class_path)(
        img_size=config["image_size"],
        patch_size=config["patch_size"],
        class_num=len(config.get("id2label", ())),
        embed_dim=config["hidden_size"],
        depth=config["num_hidden_layers"],
        num_heads=config["num_attention_heads"],
        mlp_ratio=config["intermediate_size"] / config["hidden_size"],
        qkv_bias=config.get("qkv_bias", True),
        in_chans=config.get("num_channels", 3),
        epsilon=remedy.get("epsilon", 1e-6),  # that of the ready-made ViTs
    )
    load_strictly(model, path)
    return run(model, inputs, remedy={})
