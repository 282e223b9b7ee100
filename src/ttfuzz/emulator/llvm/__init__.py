"""LLVM IR: its syntax, and the meaning of its own instructions and intrinsics."""
