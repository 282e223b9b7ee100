"""The search for near misses: which parent is edited next, and where parents come from."""
