"""What one input may use."""

from msgspec import Struct

STALL_FACTOR = 4  # a worker that waits and uses no CPU is given this many times the limit


class Limits(Struct, frozen=True):
    #: CPU time, so that a busy machine raises no false alarm.
    seconds: float = 30
    #: Resident bytes of the worker and the programs that it starts.
    memory: int = 4 * 2**30

    @property
    def most_wall_seconds(self) -> float:
        """More than any input can take, even with a second try."""
        return 3 * STALL_FACTOR * self.seconds


UNLIMITED = Limits(float("inf"), 2**62)
