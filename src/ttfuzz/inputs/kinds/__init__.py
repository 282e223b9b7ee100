"""A search's side of each kind of input: how it is generated, mutated and read."""
