"""Stands in for the CUDA driver: it "launches" a binary by interpreting its kernel's unoptimised IR.

As a script, it is the `ttfuzz` command with this device. FAKE_GPU_BUG plants a fault as `OP:CURE`: a kernel
with that op gets a wrong first output, except in that build.
"""

import os
import sys
import zlib
from contextlib import contextmanager

import numpy as np

from ttfuzz.device import driver
from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import UnjudgedError, interpret


class FakeGpu:
    info = driver.GpuInfo("a stand-in", "cuda:90", "none")

    @contextmanager
    def loaded(self, binary):
        yield zlib.decompress(binary.cubin).decode()

    def registers_and_spills(self, function):
        return 32, 0

    def execute(self, function, binary, launch, layout):
        try:
            run = interpret(mlir_parser.parse_module(function).root, launch)
        except UnjudgedError as error:
            raise driver.CannotLaunchError(str(error)) from None
        image = layout.image.copy()
        op, _, cure = os.environ.get("FAKE_GPU_BUG", "none").partition(":")
        for name, content in run.contents.items():
            middle = content.low / 2 + content.high / 2 if content.dtype.is_float else content.low
            values = image[layout.places[name]].view(content.dtype.storage)
            with np.errstate(all="ignore"):
                np.copyto(values, content.dtype.encode(middle), where=run.written[name])
            if f'"{op}"' in function and binary.build.name != cure and run.written[name].any():
                values[run.written[name].argmax()] = 113
        return image, 5.0


def install():
    driver.Gpu = FakeGpu
    if "triton" in sys.modules and sys.modules["triton"] is None:
        return
    from msgspec.structs import replace

    from ttfuzz.compiler.modules import generic_text
    from ttfuzz.compiler.stages import backend_for
    from ttfuzz.oracles import trials

    real = trials.binary_of

    def binary_of(subject, *args):
        binary, kernel = real(subject, *args), subject.load()
        backend = backend_for(kernel.target)
        text = generic_text(backend.front_end(kernel.source, backend.parse_options(kernel.options)))
        return replace(binary, cubin=zlib.compress(text.encode()))

    trials.binary_of = binary_of


if __name__ == "__main__":
    if os.environ.get("FAKE_GPU_HOST"):  # a machine with the light install
        sys.modules.update(
            dict.fromkeys(("triton", "atheris", "iced_x86", "elftools", "jinja2", "hypothesis", "packaging"))
        )
    install()
    from ttfuzz.cli.main import main

    main()
