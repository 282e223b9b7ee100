"""Keeps a campaign's shifts going, and follows up what they find."""
