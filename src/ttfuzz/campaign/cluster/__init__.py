"""Runs shifts on Dask workers."""
