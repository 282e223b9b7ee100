"""Looks into Triton's shared libraries, and hooks functions in them."""
