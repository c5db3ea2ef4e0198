# What `automap` knows of layers and of the words that people name them with.
version: 1

# The shapes of each plain kind's parameters, in PyTorch's order of axes. A layer may lack its biases.
shapes:
  linear: {weight: [out, inputs], bias: [out]}
  conv1d: {weight: [a, b, k], bias: [out]}
  conv2d: {weight: [a, b, h, w], bias: [out]}
  conv3d: {weight: [a, b, d, h, w], bias: [out]}
  layer_norm: {weight: [c], bias: [c]}
  batch_norm: {weight: [c], bias: [c], mean: [c], variance: [c]}
  lstm: {input_weight: [4 * h, inputs], state_weight: [4 * h, h], input_bias: [4 * h], state_bias: [4 * h]}
  gru: &gru {input_weight: [3 * h, inputs], state_weight: [3 * h, h], input_bias: [3 * h], state_bias: [3 * h]}
  gru_reset_before: *gru
  rnn: {input_weight: [h, inputs], state_weight: [h, h], input_bias: [h], state_bias: [h]}
# Kinds that are a plain one under other names or axes. An embedding moves as a bare tensor does.
like:
  embedding: tensor
  linear_to_heads: linear
  linear_from_heads: linear
  in_projection: linear
  conv_transpose1d: conv1d
  conv_transpose2d: conv2d
  conv_transpose3d: conv3d
  depthwise_conv2d: conv2d
  depthwise_conv1d: conv1d
  pointwise_conv1d: conv1d
  pointwise_conv2d: conv2d
  unscaled_batch_norm: batch_norm
  unshifted_batch_norm: batch_norm
  bare_batch_norm: batch_norm
  unscaled_layer_norm: layer_norm
  cudnn_lstm: lstm
  cudnn_gru: gru
  mint_conv1d: conv1d
  instance_norm: layer_norm
  mint_norm: layer_norm
# The kinds that a class's name stands for, in lower case and without underscores.
classes:
  linear: [linear]
  dense: [linear, linear_to_heads, linear_from_heads]
  querydense: &to_heads [linear_to_heads, linear]
  keydense: *to_heads
  valuedense: *to_heads
  outputdense: [linear_from_heads, linear]
  embedding: [embedding]
  conv1d: [conv1d, mint_conv1d]
  conv2d: [conv2d]
  depthwiseconv1d: [depthwise_conv1d]
  depthwiseconv2d: [depthwise_conv2d]
  separableconv1d: [depthwise_conv1d, pointwise_conv1d]
  separableconv2d: [depthwise_conv2d, pointwise_conv2d]
  batchnormalization: [batch_norm, unscaled_batch_norm, unshifted_batch_norm, bare_batch_norm]
  layernormalization: &norm [layer_norm, unscaled_layer_norm]
  layernorm: *norm
  groupnormalization: *norm
  conv1dtranspose: [conv_transpose1d]
  conv2dtranspose: [conv_transpose2d]
  conv3dtranspose: [conv_transpose3d]
  convtranspose1d: [conv_transpose1d]
  convtranspose2d: [conv_transpose2d]
  convtranspose3d: [conv_transpose3d]

# Words that tell layers apart, each with its other spellings. The first are the surest.
words:
  query: [q, wq]
  key: [k, wk]
  value: [v, wv]
  backward: [reverse, bw]
  shortcut: [downsample, skip, residual, identity]
  word: [words, token, tok, wte]
  position: [pos, positional, positions, wpe]
  attention: [attn, att, mha]
  output: [out, o, wo]
  embedding: [embeddings, embed, emb]
  encoder: [enc]
  decoder: [dec]
  feedforward: [ffn, ff, mlp]
  head: [classifier, logits]
  transpose: [deconv, upconv, tconv, upsample, up]
# Words that say only what kind of thing a layer is, which its shapes say better.
filler: [
  layer, layers, block, blocks, module, model, net, cell, conv, convolution, d, linear, dense, fc, proj, projection,
  norm, normalization, bn, ln, batch, weight, vars, l, self, sequential, functional, depthwise, lstm, gru, rnn,
]
# The last word in the name of a tensor that a model builds for itself.
constants: [mask, masks, index, indices, idx, idxs, ids, freq, freqs, coords, grid, cached]
# In files that sort their names, these words give an order: each list runs from the input to the output.
# The first list that places two names decides. The lists' own names are only for the reader.
orders:
  model: [stem, embedding, encoder, bottleneck, decoder, pooler, head]
  u_net: [stem, down, bottleneck, transpose, head]
  encoder_block: [attention, intermediate, output]
  block: [attention, feedforward]
  projections: [query, key, value, output]
  directions: [forward, backward]
  letters: [a, b, c]
