import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx90a"
SIGNATURE = {"x_0": "*fp32", "x_1": "*i8"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@gluon.jit
def kernel(x_0, x_1):
    layout0: gl.constexpr = gl.amd.AMDMFMALayout(2, [32, 32, 8], False, [2, 2])
    layout2: gl.constexpr = gl.DotOperandLayout(1, gl.amd.AMDMFMALayout(2, [16, 16, 16], False, [2, 2], tiles_per_warp=[2, 1]), 4)
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [4, 16], [4, 1], [1, 0])
    layout8: gl.constexpr = gl.SliceLayout(3, gl.DistributedLinearLayout([[0, 4, 0, 0], [2, 0, 0, 0]], [[0, 8, 0, 0], [16, 0, 0, 0], [0, 2, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [8, 0, 0, 0]], [[4, 0, 0, 0], [0, 1, 0, 0]], [], [32, 16, 2, 1]))
    layout9: gl.constexpr = gl.BlockedLayout([1, 1, 1], [1, 16, 4], [4, 1, 1], [2, 1, 0])
    layout11: gl.constexpr = gl.BlockedLayout([2, 2, 1], [8, 8, 1], [2, 1, 2], [0, 2, 1])
    layout15: gl.constexpr = gl.BlockedLayout([1, 2, 2], [4, 16, 1], [4, 1, 1], [2, 1, 0])
    index1 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 2 + gl.arange(0, 2, gl.SliceLayout(1, layout0)), 2), 2) + -1
    v0 = gl.broadcast(index1[:, None], gl.full([2, 16], 0, gl.int1, layout0))[0]
    index3 = (gl.arange(0, 2, gl.SliceLayout(1, layout2))) // 2
    v1 = gl.broadcast(index3[:, None], gl.full([2, 16], 0, gl.int1, layout2))[0]
    moved4 = gl.convert_layout(v1, v0.type.layout)
    v2 = gl.minimum(v0, moved4)
    moved6 = gl.convert_layout(v2, layout5)
    gl.store(x_0 + 64 + moved6, (moved6 & 127).to(gl.float32))
    index7 = (gl.arange(0, 16, gl.AutoLayout())) // 16
    v3 = gl.broadcast(index7[None, :, None].to(gl.uint8), gl.full([32, 16, 2], 0, gl.int1, gl.AutoLayout()))[0]
    v3 = gl.set_auto_layout(v3, layout8)
    v4 = v3 >> 2
    index10 = gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(1, layout9)))
    v5 = gl.broadcast(index10[None, None, :], gl.full([32, 16, 2], 0, gl.int1, layout9))[0]
    v6 = gl.full([], 1, gl.int32)
    v7 = v6 % 32
    v8 = v5 + v7
    index12 = gl.max_constancy((gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(1, layout11)))) // 2, 2) + 16
    v9 = gl.broadcast(index12[None, None, :], gl.full([32, 16, 2], 0, gl.int1, layout11))[0]
    moved13 = gl.convert_layout(v9, v8.type.layout)
    v10 = gl.minimum(v8, moved13)
    moved14 = gl.convert_layout(v10, v4.type.layout)
    v11 = v4 + moved14
    moved16 = gl.convert_layout(v11, layout15)
    gl.store(x_1 + moved16, (moved16 & 127).to(gl.int8))


SPEC = "89d4e514:eJydVMtu20YUFSXn5Wz8CUJXNSoEomQUatEEVWF4FaOLJpsYwmAkDqmByRliZmhLBQrE7soBAog0EKCbAoktyYnjNO2mW0FcdFPvuummP9CPaC8fCiXGdopCD2p4R8Nzzj33HDx4sPHw0aNlrbBNBCN2ofDdX5tLz151qfu5ZfY-q-KDl8xz0C4Wrlx6Sxhu2wSZLjI9STkLf5aYUUW_JYjvEGHafHc6NEjbs8LXu3iHSOQSgYg3-QXbUEOm7ckuMgjjwpmcyU6XGB6c16VMTU53LRd1PORwg0x-NV04GXW5Ay_hdmkHdbBUcnJY0rTzjx4fDn58NqTMID0_KARHtF4LiiuDg2Pco7Iw4qYpifrnVbuPXMEtgZ1wLIhLsJLaKHoYMcKRjfvcUyMHK0F7b5IV2sGCYqZ-3z9NbyjSU3_WLfsOdow7zc31zY3N5v249HGtUt6qw1f0abQq5Q1sSwL3YFlrrY4oM4mQ08eDd0C1S4AW5oBOZ0CLKdBpCvTU4ApxkBMzI4f2XKMLcE2Au87V18nmFK1eKV_KQv-0Uk4-eRqVsqJ22sbIA3ej23prtVJem2c4diijjuf4QXHGMShoe3M7zmINiIGk4oIM_OLToaH6Ljk23XoNmiC3geoZGKKzLVGbe8yQ07fYMCT8AQuFTCqkCo8NrDAYjEkytLGwyPSlx7BNLZZ1dNy2eQdOy4lUWJBIBy2-SvalOmzpETHgvZbqEP-IrlCotlaHMY4vjyWYvTmOEQLivaMeqv4wansmEI25NMME3zScTLLWl4IXXuOwvFIcPIlbr13V-pVc60fSpp33CN1bIPQHEPom2pbSqcftXqcS3N324LD7lBEsZmS3qtBB4BVRS3pdTVfRMqo2smpkjWq2hGttrpivwVtPV43csWv5vfpctZWOU_S0xGQzh4Un8VUQ4yfg1PQUT2msgrHeyC41FRLU6irU7vvB0kxqv_T92KYKhsAunnATwTBYJLxgLq_Fno27kwxm8aruaLnuXOK36kJ77l7st8xhEeu1mevS27VUyflJO-lwBk5kyg-ux7AHg73hDrY98lyH8gjSM1bhRlL0r-_PNChnGsDGI5gtP7j5jnlw7cbeBdLcukyalasy6wOjeK79tiDOF--LU0s9kJiosSBILTOh3ro4hZYzXjdvLfByKISQH9zONiwt749k32lz-_knVwTW7TSwXtDG_4-rMIurD9jnXPv7Pxgozegks-byK2-gJLwKcXiVFsJLn4UX8Cql0RVOIboGQ8v2OPsXPQwopw=="
