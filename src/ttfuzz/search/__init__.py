"""The fuzzing loop and its policies. The engines drive it."""
