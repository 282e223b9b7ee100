#!/usr/bin/env python3
"""Near misses of the textbook's kernels. Run it as an Atheris target, or under AFL++."""

from ttfuzz.engines.standalone import main

if __name__ == "__main__":
    main("near")
