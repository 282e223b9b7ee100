"""Turns an input into an Outcome, in a worker process that may die."""
