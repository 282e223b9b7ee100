"""What runs in the process that executes a user's script. None of it can be undone."""
