"""Turns failures into distinct, reproducible findings."""
