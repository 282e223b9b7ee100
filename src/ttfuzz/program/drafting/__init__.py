"""The raw material of the builder: drafts, the edits that make them, and their repair."""
