"""Runs inputs under other builds of Triton."""
