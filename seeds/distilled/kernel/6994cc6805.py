import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "*fp16", "x_2": "tensordesc<fp16[64]>", "x_3": "tensordesc<i32[16, 8]>", "x_4": "*i32"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit(noinline=True)
def function0(n0_0, x_0, x_1, x_2):
    v0 = tl.load(x_0 + tl.arange(0, 64), tl.arange(0, 64) < n0_0, -2.5)
    v1 = tl.atomic_add(x_1 + tl.arange(0, 64), v0, sem="release")
    v2 = tl.join(v1, v1)
    v4, v3 = tl.split(v2)
    x_2.atomic_add([0], v3)
    return


@triton.jit(noinline=True)
def function1(n0_0, x_0, x_1, x_2):
    function0(n0_0, x_0, x_1, x_2)
    return


@triton.jit(noinline=True)
def function2(n0_0, x_0, x_1, x_2):
    function1(n0_0, x_0, x_1, x_2)
    return


@triton.jit
def kernel(n0_0, x_0, x_1, x_2, x_3, x_4):
    function2(n0_0, x_0, x_1, x_2)
    index3 = (tl.program_id(0) * 8 + tl.arange(0, 8)) // 8 + -64
    v5 = tl.broadcast_to(index3[None, :], [16, 8])
    v6 = v5 ^ 3
    x_3.atomic_min([0, 0], v6)
    tl.make_tensor_descriptor(x_4 + 64, [16, 8], [12, 1], [16, 8]).store([0, 0], v6)


SPEC = "f323e33d:eJytlUFv3EQUx-2krSLEIUKIC1KVLwDapAUJTntC3OBQLr2MJvazPaw9Y80bZ7eckkoc6Mn20kicY683IVVTxAew7CsVfIJ8EqTwnF1HDSS0kbIH79vx83vz__3feH969Oir7x4_fs-2RqAlhJb1zZ9Pvn5-FIj4S9-bfPFw69mhTCI25jrGtaMuRMN9wPoEJN8OgXkx8xIUSravkEthxA_A1A5oL1TjunRhO_Hr4zHfAWQxaAZJ_XvEjRYTJiQazaSSI1dEdTmKuTOqf-MhPci8MMGAuSCVjuoX6ATgJtQsENLUU9u2X5_8PU2f7xcOpafp3lwqIUMhod3Npml2w3WqEyruZrmVF168-Xk2TE-t-9VYC2NANmVEenBqWVbBJxScnZ0ddgoDLv3BRqm0CzqzKqT9C-nbVcxdlwKrxEB4xpohSISBXRI4bawKJlTUYLZRkXzhAmbdLYjPO7zUiTQiArbMai8WlsnN8Zi-mPI8BIPNPJEdE3CbmRMo4UBTuNzweayQrNiBMuTah-YwkTwUvqS8iiMmERV6aQKtEj9g3fM-6Ga2rFRoNcamBNeHQRFxHL1wVBQndIt1v5ri3IXCE2HYlMoEoItPtj797GkhB2zw8wyJMdcb7YF4sHUwYYNfZtuJ51FSh3ajudha29Z1un_EjYqEw4hZlts9_8w6tT7uDWj_14D6WgPW32LA8DYMuISdmMgl8vZGyOcYEKOQon-xPkCIKg0hcIQSHRVDvUdQNy9B_bY9b9w2HdDiexrtLF9ZoMyHK7lt7-6m-yXGoTB5vtozzu9c0F7ZO0ZwlHSZJzSaltJfkVRHi9gozTQdPgfSbPXU-qAYCekeEOBKSRYoSn43m25-Pq605xLuEiM6zssRPyZGXVnW9bY6SFuXIA3bRXrbTkmxnQ3rlD77JcmBSZbfzbt5zdfX0h9p9wLt2cLhv-qj7Scs1srXPGrJihi4wbXeOCL164QQEVrQPMzye32d7O7Tarm6Olce00QBriN779T6cEE2EvKGZOuLcLN-C-RN-xrYtN-edr72Lrjb_-J-0OPuAPyx2-NuplScitKVpvPkDfFIl4X2j3rJzS1ItheS16-WPLxK8vu39QKg_zvqde1EPnwT0Wv7TrvIP38Tpv8AUuNU-A=="
