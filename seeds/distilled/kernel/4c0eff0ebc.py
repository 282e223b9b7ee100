import triton
import triton.language as tl
from triton.language.extra import libdevice
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp8e5", "x_1": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit(noinline=True)
def function0(x_0):
    v0 = gl.load(x_0)
    v1 = v0.to(gl.float32)
    v2 = libdevice.isnan(v1)
    return v2


@gluon.jit
def kernel(x_0, x_1):
    v3 = function0(x_0)
    gl.store(x_1, v3)


SPEC = "76273923:eJy9kr9uFDEQxr0JFQ9AzSPkgiIhHiASfWjSWL71eNfKrm35z-2J6gIVVN496SRauM3mlEQBhES7eGtegYIXOZy7I6JFSMjFjGZG3-f52W9OTo5fnJ4-TNAZaAEFQs_965-Lq5yrZxmbjg6PDt6uhCtxRbQyDz6CIOMCMFOYOcOlGD4ZIrjlLwHLCWhWyCq0FMYu668rMgGDFWgMrv9MitjDrHAmxxSE1GV_Y9IcqIt6ORe2v6oyhVOHS0mh_8KFsdqVICyx0Whb_cpU9MO5LOPRKucpTomxpp8nSfL92-O5bxbLNFrVzX7zno-8f9WlRGsOFF0KyUXBBQyzeu7ni2UhCa0b1LRMPYUj73-gR12lubUgQlvGdcwcIbQk05is1-tWagrad0aRlIss6RShNCaoNTlnNgZLtEUdTKOANXHQak7B-NgAtdG61U5YXgLezQz3hd1suK5iwJIxA9aEizSXPIWwpMSSSyVNJD2BtiA6g7ByghQ8E0BDR4yJqEy4tbmWLstx5AkZ6HCTylI5CxSXxJyF5Qb0-YcpPnh3MXaMgd5un4R7-WHoe39H0di6SZolU08OfY1mM79YFXxMYRKvVDd7G751cn7JnEjvnqjlRhAx8_XeIq4sNfh6_w-mw_9hGv6GafyqwuyADv8GdPQbaMSSDFvhIUSUvs0KJ8UvSfGISQ=="
