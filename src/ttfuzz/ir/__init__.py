"""MLIR in generic form, and LLVM IR: reading, printing and mutating them without the compiler."""
