"""LLVM IR as text: its one parser, and what edits it."""
