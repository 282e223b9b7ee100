"""Runs compiled kernels through the CUDA driver, and judges what they do. It needs no Triton."""
