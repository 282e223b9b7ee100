"""Makes PyTorch and Triton see a GPU that is not there. Its tensors live on the CPU, and the emulator can run it."""
