"""The one way to fork, and the one way to run another program, each within limits."""
