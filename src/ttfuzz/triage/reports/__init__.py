"""Writes what a maintainer or a CI system reads."""
