"""Reads a campaign: its totals, its findings and its page."""
