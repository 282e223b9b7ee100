"""Follows the waits of TTGIR, so that partitions can take turns and a missing wait can be seen between passes.

An asynchronous op still has its effect at once. What is kept is whether anything has waited for it. Barriers between
the warps of one partition are the lowering's work, and are left to the emulator.
"""
