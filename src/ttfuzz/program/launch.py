"""A program's own launch, and the launch that a kernel file's origin stands for."""

import re

import numpy as np

from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer, launch_in
from ttfuzz.program.buffers import arguments
from ttfuzz.program.kernel_file import embedded_spec, is_constexpr, pack_spec, unpack_spec
from ttfuzz.program.spec import Buffer, ProgramSpec, sibling_name

_LAUNCH_LINE = re.compile(r"""^LAUNCH = ["']((?:data|tiled):[\w=-]+)["']""", re.MULTILINE)


def launch_of(spec: ProgramSpec) -> Launch:
    memories, args = {}, dict[str, Pointer | Number]()
    for (name, value), param in zip(arguments(spec).items(), spec.params.values(), strict=True):
        if not isinstance(param, Buffer):
            args |= {} if is_constexpr(param) else {name: Number(param.dtype, param.value)}
        elif param.alias_of:
            args[name] = Pointer(sibling_name(name, param.alias_of))
        else:
            memories[name] = Memory(param.dtype, np.asarray(value).tobytes(), param.aligned)
            args[name] = Pointer(name, view=param.view)
    return Launch(spec.grid, memories, args)


def spec_origin(spec: ProgramSpec) -> str:
    return f"spec:{pack_spec(spec)}"


def origin_in(kernel_text: str) -> str | None:
    if spec := embedded_spec(kernel_text):
        return spec_origin(spec)
    return match[1] if (match := _LAUNCH_LINE.search(kernel_text)) else None


def spec_from(origin: str | None) -> ProgramSpec | None:
    return unpack_spec(origin[5:]) if origin and origin.startswith("spec:") else None


def launch_from(origin: str | None) -> Launch | None:
    """Returns None if there is no origin, or it is damaged."""
    if spec := spec_from(origin):
        return launch_of(spec)
    return launch_in(origin) if origin else None
