#!/usr/bin/env python3
"""LLVM IR through the optimiser and the GPU backends. Run it as an Atheris target, or under AFL++."""

from ttfuzz.engines.standalone import main

if __name__ == "__main__":
    main("llvm")
