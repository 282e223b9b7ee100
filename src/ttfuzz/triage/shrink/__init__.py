"""The reducer's passes and sort key for each kind of input."""
