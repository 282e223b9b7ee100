"""Makes sure of a new failure, and finds the input to blame for it."""
