#!/usr/bin/env python3
"""TTIR and TTGIR through Triton's passes. Run it as an Atheris target, or under AFL++."""

from ttfuzz.engines.standalone import main

if __name__ == "__main__":
    main("passes")
