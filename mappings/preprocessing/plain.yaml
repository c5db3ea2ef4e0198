# For a library with no files of its own for any of this. Its folder keeps transformers', so that they return.
version: 1
labels: file
