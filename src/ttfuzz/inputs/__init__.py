"""A module for each kind of input, and the reading of users' files."""
