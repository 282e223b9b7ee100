"""The canaries' kernels. All matrices are dense and row-major."""

import triton
import triton.language as tl
from triton.language import constexpr, tensor


@triton.jit
def gemm(a: tensor, b: tensor, c: tensor, size: constexpr, tile: constexpr, depth: constexpr) -> None:
    rows = tl.program_id(0) * tile + tl.arange(0, tile)
    columns = tl.program_id(1) * tile + tl.arange(0, tile)
    total = tl.zeros((tile, tile), tl.float32)
    for start in range(0, size, depth):
        inner = start + tl.arange(0, depth)
        left = tl.load(a + rows[:, None] * size + inner[None, :])
        total = tl.dot(left, tl.load(b + inner[:, None] * size + columns[None, :]), total)
    tl.store(c + rows[:, None] * size + columns[None, :], total)


@triton.jit
def softmax(x: tensor, out: tensor, width: constexpr, tile: constexpr) -> None:
    lanes = tl.arange(0, tile)
    row = tl.load(x + tl.program_id(0) * width + lanes, lanes < width, float("-inf"))
    weights = tl.exp(row - tl.max(row, 0))
    tl.store(out + tl.program_id(0) * width + lanes, weights / tl.sum(weights, 0), lanes < width)


@triton.jit
def reduction(x: tensor, out: tensor, width: constexpr, tile: constexpr) -> None:
    totals = tl.zeros((tile,), tl.float32)
    for start in range(0, width, tile):
        lanes = start + tl.arange(0, tile)
        totals += tl.load(x + tl.program_id(0) * width + lanes, lanes < width, 0.0)
    tl.store(out + tl.program_id(0), tl.sum(totals, 0))


@triton.jit
def atomics(bins: tensor, values: tensor, out: tensor, count: constexpr, tile: constexpr) -> None:
    lanes = tl.program_id(0) * tile + tl.arange(0, tile)
    inside = lanes < count
    tl.atomic_add(out + tl.load(bins + lanes, inside, 0), tl.load(values + lanes, inside, 0.0), inside, sem="relaxed")


@triton.jit
def attention(
    q: tensor, k: tensor, v: tensor, out: tensor, length: constexpr, width: constexpr, tile: constexpr
) -> None:
    head = tl.program_id(1) * length * width
    block = tl.arange(0, tile)[:, None] * width + tl.arange(0, width)[None, :]
    queries = tl.load(q + head + tl.program_id(0) * tile * width + block)
    highest = tl.full((tile,), float("-inf"), tl.float32)
    mass = tl.zeros((tile,), tl.float32)
    total = tl.zeros((tile, width), tl.float32)
    for start in range(0, length, tile):
        scores = tl.dot(queries, tl.trans(tl.load(k + head + start * width + block))) * width**-0.5
        higher = tl.maximum(highest, tl.max(scores, 1))
        weights = tl.exp(scores - higher[:, None])
        decay = tl.exp(highest - higher)
        mass = mass * decay + tl.sum(weights, 1)
        total = tl.dot(weights.to(tl.float16), tl.load(v + head + start * width + block), total * decay[:, None])
        highest = higher
    tl.store(out + head + tl.program_id(0) * tile * width + block, total / mass[:, None])


@triton.jit
def moe(
    x: tensor, tokens: tensor, experts: tensor, weights: tensor, out: tensor, size: constexpr, tile: constexpr
) -> None:
    rows = tl.load(tokens + tl.program_id(0) * tile + tl.arange(0, tile))
    matrix = weights + tl.load(experts + tl.program_id(0)) * size * size
    columns = tl.program_id(1) * tile + tl.arange(0, tile)
    total = tl.zeros((tile, tile), tl.float32)
    for start in range(0, size, tile):
        inner = start + tl.arange(0, tile)
        left = tl.load(x + rows[:, None] * size + inner[None, :])
        total = tl.dot(left, tl.load(matrix + inner[:, None] * size + columns[None, :]), total)
    tl.store(out + rows[:, None] * size + columns[None, :], total)
