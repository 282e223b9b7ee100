#!/usr/bin/env python3
"""MLIR text through Triton's parser and printer. Run it as an Atheris target, or under AFL++."""

from ttfuzz.engines.standalone import main

if __name__ == "__main__":
    main("parser")
