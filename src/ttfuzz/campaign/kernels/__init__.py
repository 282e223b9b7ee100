"""Brings users' kernels into a campaign."""
