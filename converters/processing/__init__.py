"""What lies between raw input and the tensors, and between the tensors and an answer."""
