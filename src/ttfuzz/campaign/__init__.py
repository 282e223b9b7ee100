"""Runs shifts of fuzzing on a campaign folder and accounts for them."""
