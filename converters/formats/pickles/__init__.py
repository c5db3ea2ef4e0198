"""The pickles of torch, Paddle and OneFlow. What they name is never imported or called."""
