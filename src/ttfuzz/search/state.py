"""Keeps what the policies learn in the campaign, so that the next shift goes on from there."""

from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder


class State(msgspec.Struct, kw_only=True):
    format: int = 1

    def absorb(self, other: Self) -> None:
        """Takes in what a parallel shift has stored. By default the last to write wins."""


Own = TypeVar("Own", bound=State)


class States:
    """Parallel shifts each start from the stored state. Without a folder none is kept."""

    def __init__(self, folder: CampaignFolder | None = None, harness: str = "") -> None:
        self._folder, self._harness = folder, harness
        self._states: dict[Path, State] = {}

    def load(self, policy: str, kind: type[Own]) -> Own:
        state = kind()
        if not self._folder:
            return state
        path = self._folder.search_path(self._harness, policy)
        try:
            if (stored := msgspec.msgpack.decode(data := path.read_bytes(), type=State).format) > state.format:
                self._folder.notify(f"{path} has format {stored} and needs a newer ttfuzz, so {policy} keeps nothing")
                return state
            state = msgspec.msgpack.decode(data, type=kind)
        except FileNotFoundError:
            pass
        except (OSError, ValueError, TypeError) as error:
            self._folder.notify(f"{policy} starts afresh, since {path} is damaged: {error}")
        self._states[path] = state
        return state

    def save(self) -> None:
        for path, state in self._states.items():
            with suppress(OSError, ValueError, TypeError):
                state.absorb(msgspec.msgpack.decode(path.read_bytes(), type=type(state)))
            write_atomically(path, msgspec.msgpack.encode(state))
