"""Reduces a finding, and keeps it the same bug."""
