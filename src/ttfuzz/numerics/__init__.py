"""The values that a correct compiler may produce: exact, an interval, or unjudged."""
