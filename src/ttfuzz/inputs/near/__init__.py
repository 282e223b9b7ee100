"""Kernels that are a few edits away from a small one on which a rewrite fires."""
