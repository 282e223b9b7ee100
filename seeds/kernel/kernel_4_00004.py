import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i1", "x_1": "*i64", "x_2": "*i64", "stop_3": "i32", "x_4": "*i64", "x_5": "*i64", "n0_5": "i32", "x_6": "*bf16", "n0_6": "i32", "x_7": "*bf16", "n0_7": "i32", "n1_7": "i32", "stride1_7": "i32", "x_8": "*i64", "x_9": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_7": {"tt.divisibility": 16}, "n1_7": {"tt.divisibility": 16}, "stride1_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, x_1, x_2, stop_3, x_4, x_5, n0_5, x_6, n0_6, x_7, n0_7, n1_7, stride1_7, x_8, x_9):
    v0 = tl.load(x_0)
    v1 = tl.full([], 1, tl.int1)
    v2 = v0 & v1
    v3 = tl.load(x_1, v2, 0)
    v4 = tl.load(x_2)
    v5 = v3 - v4
    v6 = v3 // tl.where((v5 == 0) | (v5 == -1), 3, v5)
    v7 = ~v6
    v17 = v7
    for i8 in tl.range(0, stop_3, 2, num_stages=4, flatten=True):
        v10 = tl.load(x_4 + i8)
        offsets11 = i8 * 256 + tl.arange(0, 256)
        offsets12 = tl.program_id(0) * 4 + tl.arange(0, 4)
        v11 = tl.load(x_5 + offsets11[:, None] + offsets12[None, :] * 1280, offsets11[:, None] < n0_5, 3)
        v12 = v6 % tl.where((v11 == 0) | (v11 == -1), 3, v11)
        v13 = v10 + v12
        v14 = tl.reduce(v13, None, combine_sum)
        v15 = v14 + v17
        if v0:
            offsets19 = i8 * 32 + tl.arange(0, 32)
            offsets20 = tl.program_id(0) * 32 + tl.arange(0, 32)
            v16 = tl.load(x_6 + 1 + offsets19[:, None] * 65 + offsets20[None, :], offsets19[:, None] < n0_6, 0.0)
            offsets22 = tl.arange(0, 32)
            offsets23 = i8 * 32 + tl.arange(0, 32)
            tl.store(x_7 + 4 + tl.program_id(0) * 5120 + offsets22[:, None] + offsets23[None, :] * stride1_7, v16, (offsets22[:, None] < n0_7) & (offsets23[None, :] < n1_7))
        v17 = v15
    tl.store(x_8 + tl.program_id(0) * 3, v17)
    tl.store(x_9 + 4 + tl.program_id(0), v0)


SPEC = "08c77123:eNq1Vj1v20YYPlqSkzhfDpofoKnIKMWx0xQZ2qVrl3TJQpzJo3QweSTuSNvoZDdZChQpeWqdoUPS6NtIkKJTuxm81foLGbv0T_Sl-CXIlo2m6kTey-Px-Xrv-P2TJ1998_TpmoZ2CGfERujx3399_fNxm3qft6z9R5uNZ2MWOPoe5p6oHie3wsctIrTfCMPbNtEtT7cCQV2mOiuaNvnj0074y1HPdrEZSSTf0GYY_th3uUl4OBQeNihraUMPmybcoIHwiScacR8W5T4akn2fMF_ATJ9Tk4iwP53QQQj1TOzjvkmYIOOAYZu2GDHjvo15i6i3ezBbdy1LEF_E73nAfOoQPVtOFYVs2fid4Tpe4BNTd7DYiQ-7-3rj5WA7sCzCAbIWpx9ScXg0MlwG6JgfSS2lc9jfxXZAfm0ehEddzIDnyvSBRNoBlDLuFdmlWw_CaOUDWl8ef-Fg2y75q5R__N_4q77rtwlHiQzNXIYEPegw_WCsClrVlNYyPZ3jFC-F09TT--eRUUBmJIJtn2MDTK2lhGSlmpg3smwXiNHdSK7mD2rJgy5zYfKVzNTVaclyeSTvZKUrP_Q5Zi3SQbWVdyU2kCB-Ww5dT40C1qYMcM7WiRfPNFf1d0Dh6QHjrm3rFuB0-cmfJhUA393TsWHoTmD7VE_ZxUPLxj7Iot4nfaoLjxgU1PwWRExeStrUpoYTDw3MOSUmOhwkUPSNzkAYGOSuqagj5VWgsnE_lNdSSi9zz9cyzy9Ispa7nl431CXu_wTuaxe19DLsfzBrfy3v6TLL16e85ERDVeB2d2hyukt4ozJ24dIGMxsoqzVRUWuepBpIDZ3N_hxrOamhqzlzqcGoZJ-Gv2dRtgTyZabmZEg7u_IdqLE5q8bkHoqn31aqxxr6Zh4EgAj6dB0X5LlRyiNXr08TDzQjeXOmvnYjqR9zYgYGwAmcSN7KGuLm8xHEVcf7RKge3qfiZLxDiKeb1BHxwAgggY4qFr2ddduta8mCb6gVRuhw1MZCJ7Yg8UHUCWXu27rsbVvNLVmvL7BNu8A2pJ0Nb2qbVth2-uqLwrUvtXnPlrVhFaapc01DiWlbuWlTxpN7uNjEEtu2cttOX8FJBThdTsJo_QP6JBfl5Jwsl0I10aVZrhai1E9fl1GuZ6JM7qJLzuZ_K4tamOXnoMfDOT2qKu_qRI-HuR51GDbL4elrNU6Xb87OCcPodqHanRdze1tlUVefOckq___fyWezzbuqyt-THD56sfBAnjPyDHxtAXz1cfDVOfAfzfxc5ejjOAz_ASHSmwE="
