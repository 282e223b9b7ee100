"""A profile: what is sound on one kind of hardware. It is a TOML file, shipped or a vendor's own."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from ttfuzz.store.errors import InputError
from ttfuzz.store.files import read_bytes
from ttfuzz.store.text import decode_text

GENERAL = "any"
_FORMAT = 1
_SHIPPED = Path(__file__).with_name("profiles")
_MOST_DEPTH = 8
_Positive = Annotated[int, msgspec.Meta(gt=0)]


class Profile(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: int = _FORMAT
    name: str
    rules: dict[str, Literal["P0", "P1", "P2"]] = {}
    dot_dtypes: tuple[str, ...] = ()
    block_multiple: _Positive = 16
    depth_bytes: _Positive = 32
    without_ops: tuple[str, ...] = ()  # that the generator leaves out, besides what the P0 rules forbid


def _table(name: str, beside: Path, depth: int) -> dict[str, Any]:
    shipped = {path.stem: path for path in _SHIPPED.glob("*.toml")}
    path = shipped.get(name) or beside / name
    if not path.is_file():
        raise InputError(f"unknown profile {name!r}; choose from {', '.join(sorted(shipped))}, or name a TOML file")
    try:
        table = msgspec.toml.decode(decode_text(read_bytes(path)))
    except (InputError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    if depth > _MOST_DEPTH or not isinstance(table.get("rules", {}), dict):
        raise InputError(f"{path}: {'it extends itself' if depth > _MOST_DEPTH else '`rules` must be a table'}")
    base = {} if path == shipped[GENERAL] else _table(str(table.pop("extends", GENERAL)), path.parent, depth + 1)
    rules = {rule: level for rule, level in (base.get("rules", {}) | table.get("rules", {})).items() if level != "off"}
    return base | {"name": path.stem} | table | {"rules": rules}


def load_profile(name: str = GENERAL) -> Profile:
    try:
        profile = msgspec.convert(_table(name, Path(), 0), Profile)
    except msgspec.ValidationError as error:
        raise InputError(f"{name}: {error}") from None
    if profile.format > _FORMAT:
        raise InputError(f"{name} has format {profile.format} and needs a newer ttfuzz")
    return profile
