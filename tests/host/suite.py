"""A user's test suite, which `test_emulate.py` runs under `--emulate`. Each name says how its test must end."""

import pytest
import torch
import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.tools.tensor_descriptor import TensorDescriptor

TARGET = triton.runtime.driver.active.get_current_target()


def numbers(*shape, dtype=torch.float32):
    return torch.randn(shape, generator=torch.Generator("cuda").manual_seed(0), device="cuda").to(dtype)


@triton.jit
def double(x, y, n, BLOCK: tl.constexpr, IS_MASKED: tl.constexpr = True):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + at, 2 * tl.load(x + at, at < n if IS_MASKED else None), at < n)


def doubled(x, **options):
    double[lambda meta: (triton.cdiv(x.numel(), meta["BLOCK"]),)](
        x, y := torch.empty_like(x), x.numel(), 128, **options
    )
    return y


def test_passes_and_sees_its_gpu():
    x = torch.arange(4.0)
    (y := x.to("cuda")).zero_()
    assert (x.sum(), x.device.type, y.device.type, y.is_cuda, y.cpu().is_cuda) == (6, "cpu", "cuda", True, False)
    assert next(torch.nn.Linear(2, 2).to("cuda").parameters()).is_cuda
    with torch.device("cuda"):
        assert torch.ones(1).is_cuda
    torch.set_default_device("cuda")
    assert (torch.ones(1).is_cuda, torch.ones(1, device="cpu").is_cuda) == (True, False)
    torch.set_default_device(None)
    is_amd = TARGET.backend == "hip"
    assert (bool(torch.version.hip), torch.cuda.get_device_capability()) == (is_amd, (9, 5) if is_amd else (10, 0))


def test_passes_on_many_programs():
    assert torch.equal(doubled(x := numbers(100_001)), 2 * x)


def test_passes_and_is_refused_a_tensor_of_the_cpu():
    with pytest.raises(ValueError, match="cpu tensor"):
        doubled(torch.ones(4))


@pytest.mark.parametrize("zeroed", [["total"], []])
def test_passes_with_an_autotuner_whose_trials_count_as_on_a_gpu(zeroed):
    @triton.autotune([triton.Config({"BLOCK": each}) for each in (32, 64)], key=[], reset_to_zero=zeroed)
    @triton.jit
    def count(total, BLOCK: tl.constexpr):
        tl.atomic_add(total, 1)

    count[(5,)](total := torch.zeros(1, device="cuda"))
    assert (total.item() == 5) == bool(zeroed)


def test_passes_backwards():
    class Double(torch.autograd.Function):
        forward = backward = staticmethod(lambda context, x: doubled(x.contiguous()))

    Double.apply(x := numbers(9).requires_grad_()).sum().backward()
    assert x.grad.tolist() == [2] * 9


def test_passes_with_descriptors_and_a_product():
    @triton.jit
    def square(source, target):
        block = source.load([0, 0])
        target.store([0, 0], tl.dot(block, block.T))

    x, y = numbers(60, 64, dtype=torch.float16), torch.empty(60, 60, device="cuda")
    compiled = square[(1,)](*(TensorDescriptor.from_tensor(each, [64, 64]) for each in (x, y)))
    torch.testing.assert_close(y, x.float() @ x.float().T, atol=1e-4, rtol=1e-4)
    assert 8 < compiled.n_regs <= 256


def test_passes_in_gluon_with_a_tuple():
    @gluon.jit
    def copy(pair, WARP: gl.constexpr):
        at = gl.arange(0, 256, gl.BlockedLayout([1], [WARP], [4], [0]))
        gl.store(pair[1] + at, gl.load(pair[0] + at))

    copy[(1,)]((x := numbers(256), y := torch.empty_like(x)), TARGET.warp_size)
    assert torch.equal(x, y)


def test_passes_with_a_table_of_pointers():
    @triton.jit
    def fill(table):
        tl.store(tl.load(table + tl.program_id(0)).to(tl.pointer_type(tl.float32)), 7)

    tensors = [numbers(1) for _ in range(3)]
    fill[(3,)](torch.tensor([each.data_ptr() for each in tensors], device="cuda"))
    assert torch.cat(tensors).tolist() == [7] * 3


@triton.jit
def mark_rows(x, stride, INDEX: tl.constexpr):
    tl.store(x + tl.program_id(0).to(INDEX) * stride, 1)


def test_passes_on_64_gigabytes():
    mark_rows[(64,)](x := torch.zeros(64, 2**30, dtype=torch.int8, device="cuda"), x.stride(0), tl.int64)
    assert x[:, :2].sum(0).tolist() == [64, 0]


def test_fails_since_an_offset_overflows():
    mark_rows[(64,)](x := torch.zeros(64, 2**30, dtype=torch.int8, device="cuda"), x.stride(0), tl.int32)


def test_passes_under_a_lock():
    @triton.jit
    def add(total, lock):
        while tl.atomic_cas(lock, 0, 1) == 1:
            pass
        tl.store(total, tl.load(total) + tl.program_id(0))
        tl.debug_barrier()
        tl.atomic_xchg(lock, 0)

    add[(9,)](*(both := torch.zeros(2, dtype=torch.int32, device="cuda")).split(1), num_warps=1)
    assert both.tolist() == [36, 0]


def test_fails_in_a_deadlock():
    @triton.jit
    def wait(flag):
        while tl.atomic_add(flag, 0) == 0:
            pass

    wait[(2,)](torch.zeros(1, dtype=torch.int32, device="cuda"))


def test_fails_by_a_stray_load_though_it_catches_that():
    with pytest.raises(RuntimeError):
        doubled(numbers(100), IS_MASKED=False)


def test_fails_by_a_misaligned_load():
    """AMD's GPUs take any address."""

    @triton.jit
    def copy(x, y, start):
        at = tl.arange(0, 1024)
        tl.store(y + at, tl.load(tl.multiple_of(x + start + at, 16)))

    copy[(1,)](numbers(2048), numbers(1024), 3)


@triton.jit
def shift(x, n, BY: tl.constexpr, BLOCK: tl.constexpr, HAS_BARRIER: tl.constexpr = False):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(x + (at + BY) % n)
    if HAS_BARRIER:
        tl.debug_barrier()
    tl.store(x + at, values + 1)


@pytest.mark.parametrize(("programs", "by"), [(2, 128), (1, 64), (300, 200 * 128)])
def test_fails_by_a_racing_load(programs, by):
    shift[(programs,)](numbers(128 * programs), 128 * programs, by, 128, num_warps=2)


def test_passes_with_a_barrier_between_load_and_store():
    shift[(1,)](numbers(128), 128, 64, 128, HAS_BARRIER=True, num_warps=2)


def test_passes_though_idle_warps_load_what_another_stores():
    shift[(3,)](x := torch.zeros(24, device="cuda"), 24, 0, 8)
    assert x.tolist() == [1] * 24


def test_fails_by_racing_stores():
    @triton.jit
    def store(x):
        tl.store(x, tl.program_id(0))

    store[(2,)](numbers(1))


def test_is_skipped_though_it_catches_everything():
    @triton.jit
    def sleep(x):
        tl.store(x, tl.extra.cuda.globaltimer() if tl.target_info.is_cuda() else tl.extra.hip.memrealtime())

    try:  # noqa: SIM105
        sleep[(1,)](torch.zeros(1, dtype=torch.int64, device="cuda"))
    except BaseException:
        pass


def test_is_skipped_at_the_time_limit():
    @triton.jit
    def spin(x, n):
        for _ in range(n):
            tl.atomic_add(x, 1)

    spin[(1,)](numbers(1), 10**9)


def test_is_skipped_for_a_cuda_graph():
    torch.cuda.CUDAGraph()


def test_compiled_graph():
    x = numbers(8, 40).requires_grad_()
    (y := torch.compile(lambda x: (x.sin() + 1).softmax(-1))(x))[:, 0].sum().backward()
    torch.testing.assert_close(y, (x.sin() + 1).softmax(-1))
    assert x.grad.abs().sum() > 0


def test_wrong_kernel():
    torch.testing.assert_close(doubled(x := numbers(5)), 3 * x)


def test_wrong_pass():
    @triton.jit
    def least(x, y):
        tl.store(
            y, tl.argmin(tl.reshape(tl.load(x + tl.arange(0, 4)[:, None] + tl.arange(0, 8)[None, :] * 4), [32]), 0)
        )

    least[(1,)](x := numbers(8, 4), y := torch.zeros(1, dtype=torch.int32, device="cuda"))
    assert y.item() == x.T.flatten().argmin()
