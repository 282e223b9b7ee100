"""What a kernel is run with: its grid, its arguments and their data."""
