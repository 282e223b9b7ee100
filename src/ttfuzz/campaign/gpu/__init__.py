"""Packs programs for a GPU, and checks them on one."""
