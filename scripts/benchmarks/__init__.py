"""Benchmarks. Each prints one line of JSON. Times are CPU times unless named otherwise."""
