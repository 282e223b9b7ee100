"""Turns what a user names into a focus, and says what a campaign has reached of it."""
