"""Drives the installed Triton in-process, stage by stage and pass by pass."""
