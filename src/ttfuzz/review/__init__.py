"""Reads kernels and their host code without running them, and reports what is unsound on a kind of hardware."""
