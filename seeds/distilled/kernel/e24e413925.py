import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere

TARGET = "cuda:80"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*i8", "x_2": "*fp8e5", "n1_3": "i32", "x_3": "*fp16"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(start_0, stop_0, x_1, x_2, n1_3, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([2, 4], [4, 8], [8, 1], [1, 0])
    layout1: gl.constexpr = gl.DistributedLinearLayout([[1, 0], [0, 8]], [[4, 0], [0, 1], [2, 0], [0, 0], [0, 4]], [[0, 16], [8, 0], [0, 2]], [], [16, 32])
    layout4: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [2, 4], [16, 8])
    layout9: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [1, 8], [16, 8])
    layout10: gl.constexpr = gl.DotOperandLayout(0, layout9, 2)
    shared11: gl.constexpr = gl.SharedLinearLayout([[0, 1], [0, 2], [0, 5], [0, 8], [0, 18], [1, 8], [2, 0], [4, 0], [8, 0]])
    layout14: gl.constexpr = gl.DotOperandLayout(1, layout9, 2)
    shared15: gl.constexpr = gl.NVMMASharedLayout(0, 16, 2, transposed=True)
    v0 = gl.full([16, 32], 0.0, gl.float32, layout0)
    v9 = v0
    offsets5 = (start_0 * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout4))).to(gl.int64)
    offsets6 = (gl.arange(0, 32, gl.SliceLayout(0, layout4))).to(gl.int64)
    address7 = x_2 + gl.program_id(0) * 3040 + offsets5[:, None] + offsets6[None, :] * 95
    for i1 in range(start_0, stop_0, 1):
        offsets2 = gl.program_id(2) * 16 + gl.arange(0, 16, gl.SliceLayout(1, layout1))
        offsets3 = i1 * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout1))
        v3 = gl.load(x_1 + offsets2[:, None] + offsets3[None, :] * 31, offsets2[:, None] < 31, 1)
        v4 = v3.to(gl.bfloat16)
        offsets8 = (i1 * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout4))).to(gl.int64)
        v5 = gl.load(address7, offsets8[:, None] < 95, 1.0)
        v6 = v5.to(gl.bfloat16)
        buffer12 = gl.allocate_shared_memory(gl.bfloat16, [16, 32], shared11, v4)
        operand13 = buffer12.load(layout10)
        buffer16 = gl.allocate_shared_memory(gl.bfloat16, [32, 32], shared15, v6)
        operand17 = buffer16.load(layout14)
        v7 = ampere.mma_v2(operand13, operand17, gl.full([16, 32], 0, gl.float32, layout9))
        moved18 = gl.convert_layout(v7, v9.type.layout)
        v8 = v9 + moved18
        v9 = v8
        address7 = address7 + 32
    v10 = v9.to(gl.float16)
    moved19 = gl.convert_layout(v10, layout4)
    offsets20 = gl.program_id(0) * 16 + gl.arange(0, 16, gl.SliceLayout(1, layout4))
    gl.store(x_3 + gl.program_id(2) * 1024 + offsets20[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout4))[None, :], moved19, gl.arange(0, 32, gl.SliceLayout(0, layout4))[None, :] < n1_3)


SPEC = "a14f83d5:eJy1ls1v3EQYxsdJP9L0khvHWuLSSqti76ZhVYkDqOLUciFwaFS5s_Z4bcUeWzN2NvQCjYREubDrjVbiBsTeTWhKASFxtbzXrsSVS8Ud8TeEd_wRbxKgrVC1h_m233nf3_N4H62vv__R3bvLEtokjBIHobd7G3Q00UMD32wrjw5o6Go9zHy-NHHxNmWkm_5IKO44RDN9zQy57dHpTxxTO7AfEM3bIsx0vF6WGKQTdtMDrlvEWBXHfi6PMWI6RA80M3iQ_mJTHrDQJTTAATxJcz2DpL-aPjxQszwXfsy3bF3TMQ94OlyQFmZfjof93dG-7sFRTINBhKLY9FvNaEXuf55sYScke8p1ZezgT7wwmHQcT98kxg_FUNvCzIZTM-nW43ImINvB70rXuf5esfN2Pn11o9mQV-815I3VhtwWbbshq6JVG7Jy79rYpiZhPPusP9ozPTaILh1HMUBfJAzTLhmiRWnMxc307Hsfdts8gJtmT1hIA9slGqyxYLofUsumATGyw3qB-PMjz59OdMyYTQy0M8mPacrumOvYwQxN9-xWcyx21ZOL-eRgGEVSJHr9aOE4wNEodjxsDKLF6Du7LfL2HF2d9JgdQHhZwjyHKGneNFHetKTEhcryXYRW5BhvQ-_oCEkHotoW3FSpu2qaeMwgLJLQhPtYt2lXmvjYMKCDEm7ZZoDGnFBOFKloVSnJL4QmUAhID4-u3IcrMtsgPJKuJCIX4s0IPa0SUm7MntYZyrdnhz1oNM80OYHlsW55tk6y2MABTriLHSeB1HRJdhBS7NhdCjmfAHUdzElWJTibYM4BSXh8YDEv7FqaqE6XsGxc1ilmXo9nCTG6RIldzDef6J7rh7CkiVEWi31pbNqOkyVeYBH2rVryOHZsSjA7heOz307Q-CnQeMsWl-qIh97Oj1RcFgACiIoAU3QEotVMjmizHlftarFT7Fgraa6WmvlSjvZaQ241a7gf7m1r6tfjTmjCEFCZXf4mK_I4naZpfxQLWQ6ic1HcMdU1gf7iwzlhlJSdjxLTb5MbkfxPoMUi-QVsBXMtdAwbOobtCL0u2DS5hk0rYZtd_uPVcZuexM0Qr3sJ3KavFzcXQ6zbZ9zv_gnemsDbBx_fufPuPHS1DSolU6sVI-2TiDQrRIo6z95Is-L6Jyi5UFIiy4Pz85TsGR6sXjx2p-jcha8eY10P3dDBAeQlDuHjsue6-Mwt6CvfQi3NvLwFwKJvCmr2zZDq4gv0BLvg1OQ6vE7baiZQ4MBaEI7bJYYynXALM-iUKn5aDquIWofVRB7QfQjow3zilIIrnebiK9obx4ouddyeD7cKvxJ6rl4Iv4hLreJSE7oFgZdhqXWi_jqspvLA3qoyVUZXxJV7A0TUkAP4fHHf48R4Z52F5JqoEqhqEC3VVVq4OFfEwVJV5WWxo_CCSzv7wDMVYkzn6g0a8xjpD5afozcrL5gWXlB8bZqFJeQmMFxBKPeAITo6qi0grS0AlRaApBdYgCpVVnDaAuTaAmSpsIAhQrNzZxxg-oIPTv0lfzkveKHy97kFwnKgl6tf_Xf1_6fen_35f-W-E1NVa1V_LuT8zwUov1UpPy_6bAlN54TfT7pO6NG_AT2RRTA="
