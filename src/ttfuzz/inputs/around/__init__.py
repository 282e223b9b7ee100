"""The `variant` harness, which fuzzes around users' own kernels."""
