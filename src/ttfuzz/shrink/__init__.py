"""The reducer, and its passes and sort key for each form of code."""
