"""Runs a launch in place, on the memory of this process, so that a tensor costs nothing until it is touched."""
