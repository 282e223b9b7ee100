import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper, blackwell

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "x_2": "*u8", "stride1_3": "i32", "x_3": "*u8", "x_4": "*u8", "x_5": "*fp32", "x_6": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(stop_0, n0_1, stride0_1, n1_1, x_1, x_2, stride1_3, x_3, x_4, x_5, x_6):
    layout0: gl.constexpr = gl.BlockedLayout([2, 8], [8, 4], [8, 1], [1, 0])
    layout1: gl.constexpr = gl.BlockedLayout([1, 16], [8, 4], [8, 1], [1, 0])
    layout5: gl.constexpr = gl.SliceLayout(2, gl.BlockedLayout([1, 1, 4], [4, 4, 2], [1, 8, 1], [2, 1, 0]))
    layout6: gl.constexpr = gl.BlockedLayout([1, 4], [32, 1], [8, 1], [1, 0])
    layout9: gl.constexpr = gl.DotOperandLayout(1, gl.NVMMADistributedLayout([2, 0], [4, 2], [16, 8]), 1)
    columns11: gl.constexpr = blackwell.TensorMemoryScalesLayout()
    shared14: gl.constexpr = gl.NVMMASharedLayout(64, 8, 2)
    shared16: gl.constexpr = gl.NVMMASharedLayout(64, 8, 2, transposed=True)
    columns18: gl.constexpr = blackwell.TensorMemoryLayout((128, 32), 1)
    layout23: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([4, 4], [8, 4], [4, 2], [1, 0]))
    layout24: gl.constexpr = gl.DistributedLinearLayout([], [[0, 2], [0, 8], [0, 1], [0, 16], [0, 4]], [[0, 0], [0, 0], [0, 0]], [], [1, 32])
    layout26: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [8, 1], [1, 0])
    v0 = gl.full([128, 32], 0.0, gl.float32, layout0)
    v9 = v0
    barrier20 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
    hopper.mbarrier.init(barrier20, 1)
    phase21 = 0
    for i1 in range(0, stop_0, 1):
        offsets2 = (gl.program_id(0) * 64 + i1 * 128 + gl.arange(0, 64, gl.SliceLayout(0, layout1))) % n1_1
        v3 = gl.load(x_1 + gl.arange(0, 128, gl.SliceLayout(1, layout1))[:, None] * stride0_1 + offsets2[None, :], gl.arange(0, 128, gl.SliceLayout(1, layout1))[:, None] < n0_1, 0)
        offsets3 = gl.minimum(gl.max_contiguous(gl.multiple_of(gl.arange(0, 64, gl.CoalescedLayout()), 64), 64), 48 - 1)
        offsets4 = (gl.max_contiguous(gl.multiple_of(gl.arange(0, 32, gl.CoalescedLayout()), 32), 32)) % 32
        v4 = gl.load(x_2 + i1 * 1536 + offsets3[:, None] * 32 + offsets4[None, :])
        v4 = gl.convert_layout(v4, layout5)
        offsets7 = i1 * 128 + gl.arange(0, 128, gl.SliceLayout(1, layout6))
        offsets8 = gl.program_id(0) * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout6))
        v5 = gl.load(x_3 + offsets7[:, None] + offsets8[None, :] * stride1_3)
        offsets10 = i1 * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout9))
        v6 = gl.load(x_4 + gl.arange(0, 32, gl.SliceLayout(1, layout9))[:, None] + offsets10[None, :] * 32)
        buffer12 = blackwell.allocate_tensor_memory(gl.uint8, [128, 4], columns11)
        buffer12.store(gl.convert_layout(v5, buffer12.get_reg_layout(instr_variant="32x32b")))
        buffer13 = blackwell.allocate_tensor_memory(gl.uint8, [32, 4], columns11)
        buffer13.store(gl.convert_layout(v6, buffer13.get_reg_layout(instr_variant="32x32b")))
        buffer15 = gl.allocate_shared_memory(gl.uint8, [128, 64], shared14, v3)
        buffer17 = gl.allocate_shared_memory(gl.uint8, [64, 32], shared16, v4)
        buffer19 = blackwell.allocate_tensor_memory(gl.float32, [128, 32], columns18)
        hopper.fence_async_shared()
        blackwell.tcgen05_mma_scaled(buffer15, buffer17, buffer19, buffer12, buffer13, "e2m1", "e2m1", use_acc=False)
        blackwell.tcgen05_commit(barrier20)
        hopper.mbarrier.wait(barrier20, phase21)
        phase21 ^= 1
        v7 = buffer19.load(buffer19.get_reg_layout(instr_variant="16x128b"))
        moved22 = gl.convert_layout(v7, v9.type.layout)
        v8 = v9 + moved22
        v9 = v8
    hopper.mbarrier.invalidate(barrier20)
    v10 = gl.load(x_5 + gl.program_id(0) * 32 + gl.arange(0, 32, layout23))
    v11 = gl.expand_dims(gl.convert_layout(v10, gl.SliceLayout(0, layout24)), 0)
    moved25 = gl.convert_layout(v11, v9.type.layout)
    v12 = v9 + moved25
    moved27 = gl.convert_layout(v12, layout26)
    gl.assume(gl.program_id(0) >= 0)
    offsets28 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout26))
    gl.store(x_6 + gl.arange(0, 128, gl.SliceLayout(1, layout26))[:, None] * 64 + offsets28[None, :], moved27)


SPEC = "8eb44b05:eJy1l01s3EQUx-00bdOPA5w44gMIIkXF3oQoQkIKNOLUUqEWDq0qM7HHayv-0oydhF7YoiLU264TRUIcEGQ_sk3aFKjEDa3sa3NGXHrgwpU7h_LGHq-9u_koTUgOMx7PzM6893v_93z_xo2PPr1587woLGHiYlsQPvl79a-NLS3U0XuKLN_vuqGjriDi04mOg1Zdgqu9x9hFizZWDV81Qmp5bvwTRa4VWHew6i1jYtjeStzS8WJY7XWpZmJ9hi37mS8j2LCxFqhGcKf3xHJpQEIHuwEKYCfV8XTc-9XwYUPV9Bz4J75paaqGaEB7a2OiuPfn92v1DTiiB0uRGzQiIWoa_nQlelqT6l-3lpEd4k35kty20RdeGHQWbU9bwvqj7FFdRsSCZZe2-XOAV4M_5Kp96cNs3pV0-O1blSlp7vaUdGtuSprhrcJaZUqSb0-2LdfAhMa1-sam4ZFGdK44REP4pkWQW8VrwqviAx-mWTSAG8YPSegGloNVODgJ4p3iEfvlJ89PtkLXtNwA63FHQ4RYWBfuttkbVV5vUw3ZiLyabFrTlcZaFIkR69WjseIMGxtN20N6IzoV_RjOwch8_Zkw2VkhVgBHiVvEs7Esps202HLAbXR9XhCe1ppoFbri8-dil_nShHvIX_a7itTyiI5JJIgd6iPNcqtix0e6Dh2hRU3LCIQ2xS7Fipi18CPpbYUO2BmMQCNxb-LzDnjd0jGNoM8mYJ-uC_C3mxuBT052C6ukC5KdFWhUzzAoDmjcN1PS1kzP0nDc1FGAAD746RYYqYrjbugi26q6zJZA2CKiuG_UuIMoBfxovBuYxAurpsq2q2ISt7n9m8RboXEL61UsNx1El9Ku0lwhyH-oeY4fwiyVvYibbEmvaVi2Hbe8wMTkhyMovDJAoTJKIdCmzB6N4b2mK6tKToYYMx66mclK42Ds9E3TVUYHN1dV5dv2YmjAhoAMG87MmCS9Xj3HaTzFaV4Cmt4aoqmX0dRkBuZEMZdmQD2HvwKoVwqghOMDJUt9nKQSTHtnRnCKh3GKB3F6EYiSl4AoKUPU0mzk-EdRxLlpUxsONIzNnvj7ADjXAJzrbCLHBrRrf5Q4RDPQTkkVzlGOVCWdAFTlWCVbaUuw_gS2u-whG1Otv-HkXUCmUkbGEDgycRmZ01yBxoGZN_dXIIHzMj6gQEIBTK8ApseBEYUjgJHFHJxhYPYmahN9ZECOaievQF286nsu2yADKDkRFTqMlAMUZk_85wU0JqViusJB2F9jvuKCoqjThXbUcu2YLoOwIMSFAZK4BMOZFAaJsfDG_vohFtox3tcO8f9CQVooQJD-CwaHKcew808mBR3m_G3dC1QPSg3kjgKwNADAVQBgwQuuZZM5A0oqGB9_dvXqBwsWu-Ei-6FSKSRz2cg0Y5bVRpNASR8OpgUzA-mjVkYg1YMH7JAMHAwgnC1qlfVT46fPPBNe27RN2sQVR9kkvANq4gfm09pjeKOCh5eoijTiURo_JsMjXTYn3T3Z6XdVFIx1SfGClF6c2kaaFjqhjQIwfteAChMsG5hxG4rQ0Ma9bTAzVbMrJdtZpaqxKrWjzK4qlbnFDvicstDvgGscC-65HYBRqe9RrMvxLjURaKece0LYyQeYI37LDX49HeS2np1J9bgyWdpJSTrLFl6BTr6lUjj30U4-lHr3nUN3nZKKXd-_QUI8yepXiJhGNFH4Ixo7e7eobxsTeeyez6Y0WPJ_fSh4S1l_LU_6awM5nwdr4-hYHYrRRj-9N3h2X5OOGaAt6iDb3ic4TyAUD8rYvwxE4eWhjK3sl7FnippvZiD-BrJ0Gnvv5rGXumg-zm6Yxd02xCGEuqpbDm1EF7ijRalx_h74yaJCfnLbcjEiIyf_buDkPtOPkkaka_ITs9PdkvkxZf4FJfN0Iue1rMzuk0-V-UjRsg6_5nTldoHoxRKi5y6UEN0ALDyC642LzwQpBzPJK4wMSimHUhyAcjSZHKMQha-sfjaZz1k9bjI58FuGs5ocyOoWNQEJUNuXqRuEF_kyKbw0UjUwKGcHoNyThKT0RVFvVe3Qc_8FsbnwRA=="
