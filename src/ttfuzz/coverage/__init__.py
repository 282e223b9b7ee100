"""Load-time probes and native stacks for any x86-64 ELF library."""
