"""A coverage-guided native fuzzer for the Triton GPU compiler."""
