"""A helper that is called with two kinds of named tuple reads the second one's fields by the first one's order

`tuple_type.mangle` leaves out the names of the fields, so both calls share the function that was compiled for
`RowMajor`. In the second call, `row` and `column` change places.
"""

import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32", "n": "i32"}
ATTRS = {"out": {"tt.divisibility": 16}}


from collections import namedtuple

RowMajor = namedtuple("RowMajor", "row column")
ColumnMajor = namedtuple("ColumnMajor", "column row")


@triton.jit
def offset(point):
    return point.row * 10 + point.column


@triton.jit
def kernel(out, n):
    tl.store(out, offset(RowMajor(row=n, column=n + 1)))
    tl.store(out + 1, offset(ColumnMajor(row=n, column=n + 1)))
