#!/usr/bin/env python3
"""Generated Triton kernels as an Atheris target: `python harnesses/kernel.py CORPUS -runs=1000`."""

from ttfuzz.engines.standalone import main

if __name__ == "__main__":
    main()
