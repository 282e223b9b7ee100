"""Runs shifts on Dask workers."""

from ttfuzz.compiler.wheels import provide_triton

provide_triton()  # other programs start these modules, and not our command line
