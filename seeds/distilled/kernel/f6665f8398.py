import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper, blackwell

TARGET = "cuda:103"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp16", "stride0_3": "i32", "x_3": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(start_0, stop_0, n0_1, n1_1, x_1, n0_2, x_2, stride0_3, x_3):
    layout0: gl.constexpr = gl.SliceLayout(1, gl.DistributedLinearLayout([[64, 0, 0], [8, 0, 0], [0, 2, 0], [0, 1, 0], [16, 0, 0], [0, 0, 64], [0, 0, 16], [32, 0, 0], [4, 0, 0], [1, 0, 0]], [[0, 0, 8], [0, 0, 1], [0, 0, 0], [0, 0, 4], [0, 0, 2]], [[0, 0, 0], [0, 0, 32], [2, 0, 0]], [], [128, 4, 128]))
    layout1: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [8, 1], [16, 8]), 8)
    layout4: gl.constexpr = gl.BlockedLayout([1, 4], [1, 32], [8, 1], [1, 0])
    shared7: gl.constexpr = gl.NVMMASharedLayout(32, 16, 2)
    shared9: gl.constexpr = gl.NVMMASharedLayout(64, 16, 2)
    columns11: gl.constexpr = blackwell.TensorMemoryLayout((128, 128), 1)
    layout15: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [2, 4], [1, 0])
    v0 = gl.full([128, 128], 0.0, gl.float32, layout0)
    v6 = v0
    barrier13 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
    hopper.mbarrier.init(barrier13, 1)
    phase14 = 0
    for i1 in range(start_0, stop_0, -2):
        gl.assume(n0_1 > 0)
        gl.assume(n1_1 > 0)
        gl.assume(gl.program_id(0) >= 0)
        offsets2 = (gl.arange(0, 128, gl.SliceLayout(1, layout1))).to(gl.int64)
        offsets3 = (gl.program_id(0) * 32 + i1 * 96 + gl.arange(0, 32, gl.SliceLayout(0, layout1))).to(gl.int64)
        v3 = gl.load(x_1 + offsets2[:, None] * 479 + offsets3[None, :], (offsets2[:, None] < n0_1) & (offsets3[None, :] < n1_1), float("inf"))
        offsets5 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 32 + i1 * 96 + gl.arange(0, 32, gl.SliceLayout(1, layout4)), 32), 32)
        offsets6 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 128, gl.SliceLayout(0, layout4)), 128), 128)
        v4 = gl.load(x_2 + offsets5[:, None] * 144 + offsets6[None, :], offsets5[:, None] < n0_2, float("-inf"))
        buffer8 = gl.allocate_shared_memory(gl.float16, [128, 32], shared7, v3)
        buffer10 = gl.allocate_shared_memory(gl.float16, [128, 32], shared9, gl.permute(v4, (1, 0)))
        buffer12 = blackwell.allocate_tensor_memory(gl.float32, [128, 128], columns11)
        buffer12.store(gl.convert_layout(v6, buffer12.get_reg_layout(instr_variant="32x32b")))
        hopper.fence_async_shared()
        blackwell.tcgen05_mma(buffer8, buffer10.permute((1, 0)), buffer12, mbarriers=[barrier13])
        hopper.mbarrier.wait(barrier13, phase14)
        phase14 ^= 1
        v5 = buffer12.load(buffer12.get_reg_layout(instr_variant="32x32b"))
        v6 = gl.convert_layout(v5, v6.type.layout)
    hopper.mbarrier.invalidate(barrier13)
    v7 = v6.to(gl.float16)
    moved16 = gl.convert_layout(v7, layout15)
    gl.store(x_3 + gl.program_id(0) * 16384 + gl.arange(0, 128, gl.SliceLayout(1, layout15))[:, None] * stride0_3 + gl.arange(0, 128, gl.SliceLayout(0, layout15))[None, :], moved16)


SPEC = "90db5741:eJylls9v3EQUx-0m_SEOqOKOFG6NFCrbG6KKU0GIUwNCLQg1qsysPd616p1ZzYyTtJeugnLoBe16o0gcUbzrREkJIBBHVvZ10wM3OKS9I_4Fljf-sXaahEZidxV__fzm2fP8-c7k6b17H39-__4bqvIQM4I9Rfnr7S9fbO9avo3e17Xa0z3it8w1xNr8WtRC64ThxugHTFDdw6bTNh2fu5TEP3JEXOE-xiZdxczx6Fo8sHHdb4z2uNXE9qIc9lM-jGHHw5YwHfF49LNLuGB-CxOBBFQyW9TGo1-dNhQ0m7QFX9ZuupZpIS74qD-jqkfPr_W7W_CIFIYiInqBEoROu2YE4864090crCLPxzvaTW3ooUfUF0PuuRa2v8_OzFXEXBi2sJ-fC7wu_lTfang378q8O2n0hr4wB5GPXHg6t-4LbN9xCUYsv7qysrS4MKfB78HC3MqtUsLRKKWeS33pRAb8lhZLrS9JXTPKnEptPZdS5_m3KkNLWSleqW1UB1ZSaobURqV4ejMDpgI3h-OD-fmhSxzMeNzpbu84lPWCK5U-95TNAUOkgfuzk3-eMZ8It4VNeCFMJLs-aboEepYclBdoO4ksxJiLbWUjShNNbWvILeQhNhvvuDVjKLPK4CQN9vpBoAZSdYNLlQfob4ceRXYvmJFBfQmCc91jZT5aY64QmMQDRj2sqemhpg5aQCbfmlOUr0K0DkqdTNQ9SWsTZqGVUlcHlNmYBYoa8TayXNJQozaybRDKgDddRyhDjgnHupod4R7pdJQISAKQefDkSH0RSXJszAPQMgG3-ZYCn8OiJXlyclj2KB0QH6zBwaSOwzFcnjYzHlpNCoDGoY0E2m1TDo5bxQPoVAMnez5BntsgkBeBjeqI42m_4whxDh6De4kmo36jacqKDcziYV47ZHSNxwNsN7AWthB_mEo9lc8s2mpLC5jyLA7lkFHouJ4XD6hoYrYDoORe27epMGkbAxqvGu5I_axquT-Wpb-o-DRLzo2lpbb75Ivl5Q-q3stdZ5SG0wtfAanwZwrr1yHRTL1A6EkiwQmJXobgdaTBnXVT_3ZY9x0YlgJ09Pd38bSrSTwadQvCZnPC5mB5OVZuvEKYkhGmnCJMmUyUkrBS6qPzCbt-QcKO1JfjzhSxcfd_EBafQ1hIEOEZXfEZdMWn6IrPoys5RddrkQrfLZmK6h61Hp5awG-foEkHbD7M8gpa9Hwl1IvlboqNxGhKzIYkxijxeFngYZzA47mivnk9TpuSJBKOHUC9F1yuLkkzs5e-2UeW5bd8DwnwW-jDthgJq4GJ9t4-TJWbWclkP9v4LLnpDWvGes2oR9B8LtsVQXdaLryZXzzsCOgmTJFwyswWhu3wUbwvwDEcUMW2Fh_yJmIgSpv9flCEZGd-K_x0Nw3mzZG7jXSPMV8ppifRqovXpMir6kXV8eZBETm_qNwTs6Kdbu_ydij37F5wdbo-w65xZWMXECES9VFlfwF6KcPd3tVj5Z3CXklmr1DClnmrD3Cn1upPJpPSWaMLOeuia7d8zNJYndxY_aPbF3FWciFnwb9GcOszrPU6I8W7vAn4eKDOdNB_G0a5gGH0E4YxSgeBYTb2sllqZq1wy7hTmKV2ci0dKUk2y9Qr3UHD8yn5F0EASWA="
