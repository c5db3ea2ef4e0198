"""The first release's spelling of a family.yaml, which a contributor's copy may still have."""

from .document import Section


def in_current_form(top: Section) -> Section:
    if "outputs" in top:
        top = _outputs_in_heads(top)
    inputs = top.section("inputs")
    if isinstance(inputs.get("image"), list) or isinstance(inputs.get("vocabulary"), str | int):
        top = top.changed(inputs=_inputs_by_name(inputs))
    return top


def _outputs_in_heads(top: Section) -> Section:
    heads = top.section("heads")
    outputs = top.section("outputs").allow(*heads)
    listed = {name: heads.section(name).changed(outputs=outputs[name]) for name in outputs}
    return top.without("outputs").changed(heads=heads.changed(**listed))


def _inputs_by_name(sizes: Section) -> Section:
    sizes.allow("image", "vocabulary", "longest", "segments", "decoder")
    entry = Section(sizes.place).changed
    if "image" in sizes:
        return entry(pixel_values=entry(kind="image", shape=sizes["image"]))
    inputs = entry(
        input_ids=entry(kind="tokens", below=sizes["vocabulary"], longest=sizes.get("longest")),
        attention_mask=entry(kind="mask", of="input_ids"),
    )
    if "segments" in sizes:
        inputs["token_type_ids"] = entry(kind="segments", of="input_ids", below=sizes["segments"])
    if "decoder" in sizes:
        decoder = entry(kind="tokens", below=sizes["vocabulary"], longest=9, when=sizes["decoder"])
        inputs["decoder_input_ids"] = decoder
    return inputs
