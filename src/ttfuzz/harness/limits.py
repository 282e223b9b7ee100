"""What one input may use."""

from msgspec import Struct


class Limits(Struct, frozen=True):
    #: CPU time, so that a busy machine raises no false alarm.
    seconds: float = 30
    #: Resident bytes of the worker and the programs that it starts.
    memory: int = 4 * 2**30
