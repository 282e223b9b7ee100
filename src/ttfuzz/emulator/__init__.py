"""Runs the LLVM IR that Triton emits on the CPU, with one NumPy array across all threads for each value."""
