"""An optimizer's state: reading it, taking it along with the weights, and writing it."""
