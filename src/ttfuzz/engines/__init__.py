"""The search loops that decide which input runs next."""
