"""The two ways in which ttfuzz itself can fail. Neither is ever a finding."""


class InputError(Exception):
    """The user's arguments or files cannot be used. The message is one line that names the cause."""


class InternalError(Exception):
    """A fault in ttfuzz."""
