"""`pytest --emulate`: runs a test suite on a GPU that is not there."""
