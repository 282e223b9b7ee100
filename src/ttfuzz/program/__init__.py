"""ProgramSpec: valid Triton programs, and all that builds, mutates, prints and evaluates them."""
