"""Global memory, and the order of the accesses to it."""
