"""paddlenlp's own cuts of a model, and Paddle's index of flattened pieces."""

from pathlib import Path

import numpy as np
import paddle
import paddlenlp.transformers
from paddle.distributed.flex_checkpoint.dcp import metadata


def save_in_parallel(source, class_path, folder, count):
    """As save_pretrained does on each rank, with the actions that load that rank's share."""
    source, folder = Path(source), Path(folder)
    model_class = getattr(paddlenlp.transformers, class_path.rpartition(".")[2])
    whole = paddle.load(str(source / "model_state.pdparams"), return_numpy=True)
    config = model_class.config_class.from_pretrained(str(source))
    config.tensor_parallel_degree = count
    folder.mkdir()
    for rank in range(count):
        config.tensor_parallel_rank = rank
        cuts = model_class.get_tensor_parallel_convert_actions(config, list(whole), is_split=True)
        share = {name: cuts.get(name, np.asarray)(array) for name, array in whole.items()}
        paddle.save(share, str(folder / f"model_state.tp{rank:02}.pdparams"))
    config.save_pretrained(str(folder))


def save_flattened(folder, array):
    """The left columns on rank 0, and the others flattened and cut between the ranks 1 and 2."""
    folder = Path(folder)
    left, right = array[:, :2], array[:, 2:]
    parts = [
        (left, (0, 0), left.shape, None),
        (right.ravel()[:4], (0, 2), right.shape, (0, 4)),
        (right.ravel()[4:], (0, 2), right.shape, (4, right.size)),
    ]
    index = metadata.Metadata({"w": []}, {}, {"w": ("w",)})
    for rank, (values, corner, shape, stretch) in enumerate(parts):
        flattening = stretch is not None, stretch
        index.state_dict_metadata["w"].append(
            metadata.LocalTensorMetadata(corner, shape, "float32", array.shape, *flattening)
        )
        index.storage_metadata[metadata.LocalTensorIndex("w", corner, *flattening)] = (
            f"{rank}_0.distcp"
        )
        paddle.save({"w": paddle.to_tensor(values)}, str(folder / f"{rank}_0.distcp"))
    paddle.save(index, str(folder / "0.metadata"))
