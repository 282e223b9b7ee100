import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "stop_1": "i32", "stride0_2": "i32", "x_2": "*bf16", "stride0_3": "i32", "x_3": "*bf16", "x_4": "tensordesc<bf16[16, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n0_0, n1_0, x_0, stop_1, stride0_2, x_2, stride0_3, x_3, x_4):
    offsets0 = tl.minimum(tl.arange(0, 16), n0_0 - 1)
    offsets1 = (tl.arange(0, 16)) % n1_0
    v0 = tl.load(x_0 + tl.program_id(0) * 64 + offsets0[:, None] * 8 + offsets1[None, :])
    v1 = tl.full([16, 16], 0.0, tl.float32)
    v2 = tl.full([16], 0.0, tl.float32)
    v3 = tl.full([16], 1.0, tl.float32)
    v25, v26, v27 = v1, v2, v3
    address2 = x_2 + tl.program_id(0) * 2048 + tl.arange(0, 64)[:, None] * stride0_2 + tl.arange(0, 16)[None, :]
    address3 = x_3 + tl.program_id(0) * 2048 + tl.arange(0, 64)[:, None] * stride0_3 + tl.arange(0, 16)[None, :]
    for i4 in tl.range(0, stop_1, 1, num_stages=4):
        v8 = tl.load(address2)
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v26, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.sigmoid(v14)
        v16 = tl.exp2(v15)
        v17 = v26 - v12
        v18 = tl.exp2(v17)
        v19 = v27 * v18
        v20 = tl.sum(v16, 1)
        v21 = v19 + v20
        v22 = tl.load(address3)
        v23 = v16.to(tl.bfloat16)
        v24 = tl.dot(v23, v22, v25)
        v25, v26, v27 = v24, v12, v21
        address2 = address2 + 64 * stride0_2
        address3 = address3 + 64 * stride0_3
    v28 = tl.expand_dims(v27, 1)
    v29 = v25 / v28
    v30 = v29.to(tl.bfloat16)
    x_4.store([0, tl.program_id(0) * 16], v30)


SPEC = "ba6db69f:eJzlls1u20YQgEnFSRXHSZT_pPlB-gKFZLcF2pNPfYL00FwWa3JJLUzuErukpeRQWEkvBYpCpNwAOZuS_AunQYCiN4K8Jm9Q5BX6COmsKJJS4rRBC_RS6KARNX87M99wf7h37-tv7t9f1LV1IhhxNO27O38kP--1qfeVbXW__Lz54y4LXNTBwpMLe0qUPraJXHhGGF5zCLI8ZAWScpb-IjGjPn1IEN8gwnJ4Jx2aZC2wk4MO3iASeUQgEtReuNgXtIsok75AjLN1k7qN59gBC2Q5gWwjkzAu3ORQGm1iBhClTZmf7HdsDxkBcrlJkhcT88AlzMc-hM-f_mp5kAVqcxc-wmtTAxlY-jIZ1HT91bcLg_7TJ7HDsRlGWhSvWa0vokaj_1q7O-4I6vuEpUPBHdKM17AkQxcOIgeapsW4C8KbN2921dHamNnNeim26kMuTCIiTR9LDxuU2frYw6YJgjaUbWr52kgSJklLz7-b-hCqKHxtTLoQ05dRvT6G01CTgKj-JJ4crGrakQiYT12CpnpZ-WCqnR504Atxy5LEl-lOwFSliJmOjDanBkljE_t4KF2o7tDBwibpbsCwQ20GSmMsJVRQpkd-W_DAbiNlbBORjqZuYsE7Mh0S0ybNoeFg15vIrbgjsHdocNcLQA25WK6n8aRJj2PWRM2tkTQwxKtn23RlOWattx9td1Hz6WgtsCwiJn14uZnmaWZZkvSf7Bgc-ouZH0Z6FFveyrJqVG-4gZ2AbDc_bW7O6dRynfAvVE68o9KaqGxbXAyiG2WQ6ONCMbpZSAO9duKnoYBmk4FWgy6qmTPSPZhoSaVqTXpYdQY6mx5UP4k3-4t7WdWlWaCeO5x7KGAwfw6ysOFzkfxmUplzgQ0DuYHjU5TXLB1bDp4M7JFiE0mPGBT6-pCkB8pIoelQw03HBhaCErPWG6ngqFX0oTbpQzjYihYiJfWjk1UNTpU1-KiQftcuFOjUp-isKnQ-ORYdJa5oOUFbQNDqBKEtQEirGEoqhpJ_z9DLzUYJUWMK0darOgT_e46yD-Jox-MSNtwGOQYl2EDq4GW9sw-F61iKHu3miTXRctGvRsHN8hw3rxpaWuaVszOGsXTBYxidLnbcalh_NK2wro3lA9i6D9xETb_JgY3FovOrkXa6tw_DFsCwYR-yB509AUvYIJBfN4zOFPMQLj7eXSfEQ7C9ZQrtpVIfGQEMmauMxqBN3cANo6Vylk6d6R16gnvYBteIYaYU90nXw8ycuAmjs0Umerj0KHc6m-6ODNZ8AXCE0bkq58WzvVmlsaS2yykM6vlSJzy3Cf_EEGs5jBrV4_Ob814vVMkuzTmdml4sj39hYjlh0nMehNGlCpmLc5ZF-aQqxuXSvvH9e8s31yCAIIyulM4vXZ5PKyfy6v-UyNk3W_Zf4LjyDo4r7-A4fY-lisVYXT_C6FoFYqO3A_GZqmMF4PVy9Q6uXT05R2C22R9cX7ryFie3Kk5uHsPJyKQbkG8Y3a52-o1bEwTyhO6Ut5_w9nxCz6D4hqAevH_U60qQfnjntXZZVbTNpZ8Vw5Xlw6VPb0mN4pakz96SZufpH49R4245RXeLyxGM0PwgmMp2upcPHIJVAKQS0nrQpM_mm1TTstwgywbgHtxCIZJ-_0_dZMcm"
