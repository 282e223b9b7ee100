"""Reads from a kernel's binary what it needs of a GPU."""

import io
import struct
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from elftools.elf.elffile import ELFFile

_FRAME_BYTES, _REGISTERS = 0x11, 0x2F  # attributes in a cubin's `.nv.info`
_HAS_A_PAYLOAD = 4


class Resources(NamedTuple):
    registers: int  # of a thread
    spills: int  # the words of a thread that live in memory, as Triton counts them


def _attributes(data: bytes) -> Iterator[tuple[int, bytes]]:
    while data:
        form, attribute, size = struct.unpack_from("<BBH", data)
        size = size if form == _HAS_A_PAYLOAD else 0
        yield attribute, data[4 : 4 + size]
        data = data[4 + size :]


def _of_cubin(data: bytes) -> Resources:
    """Each function of the kernel has its own figures."""
    found = [(name, int.from_bytes(payload[4:8], "little")) for name, payload in _attributes(data)]
    registers, frame = (
        max((value for name, value in found if name == wanted), default=0) for wanted in (_REGISTERS, _FRAME_BYTES)
    )
    return Resources(registers, frame // 4)


def resources_of(binary: bytes) -> Resources:
    """Takes a cubin or an hsaco."""
    file = ELFFile(io.BytesIO(binary))
    if info := file.get_section_by_name(".nv.info"):
        return _of_cubin(info.data())
    notes = (note for section in file.iter_sections("SHT_NOTE") for note in section.iter_notes())
    metadata = msgspec.msgpack.decode(next(note["n_descdata"] for note in notes if note["n_name"] == "AMDGPU"))
    kernel = metadata["amdhsa.kernels"][0]
    return Resources(kernel[".vgpr_count"], kernel[".private_segment_fixed_size"] // 4)
