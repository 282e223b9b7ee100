import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "start_1": "i32", "step_1": "constexpr", "stop_1": "i32", "x_2": "*fp16", "x_3": "*i32", "x_4": "tensordesc<fp16[32, 32]>", "stride0_5": "i32", "x_5": "*fp16"}
CONSTEXPRS = {"step_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "schedule_hint": "attention"}


@triton.jit
def kernel(n1_0, x_0, start_1, step_1, stop_1, x_2, x_3, x_4, stride0_5, x_5):
    v0 = tl.make_tensor_descriptor(x_0, [192, n1_0], [40, 1], [64, 32]).load([tl.program_id(0) * 64, 0])
    v1 = tl.full([64, 32], -2147483648, tl.int32)
    v2 = tl.full([64], 100, tl.int32)
    v3 = tl.full([64], 2, tl.int32)
    v30, v31, v32 = v1, v2, v3
    address0 = x_2
    for i4 in tl.range(start_1, stop_1, step_1, flatten=True):
        v8 = tl.make_tensor_descriptor(address0, [128, 32], [32, 1], [32, 32], padding_option="nan").load([i4 * 32, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.where((v0 > -128.0) & (v0 < 128.0), v0, 0.0).to(tl.int8)
        v11 = tl.where((v9 > -128.0) & (v9 < 128.0), v9, 0.0).to(tl.int8)
        v12 = i4 * v30
        v13 = tl.dot(v10, v11, v12, out_dtype=tl.int32)
        v14 = tl.max(v13, 1)
        v15 = tl.maximum(v31, v14)
        v16 = v31 - v15
        v17 = v32 * v16
        v18 = x_3 + tl.arange(0, 64) * 1
        v19 = tl.expand_dims(v18, 1)
        v20 = tl.load(v19)
        v21 = tl.sum(v20, 1)
        v22 = v17 + v21
        v23 = x_4.load([i4 * 32, tl.program_id(0) * 32])
        v24 = tl.expand_dims(v22, 1)
        v25 = v30 * v24
        v26 = v25.to(tl.float16)
        v27 = tl.where((v26 > -128.0) & (v26 < 128.0), v26, 0.0).to(tl.int8)
        v28 = tl.where((v23 > -128.0) & (v23 < 128.0), v23, 0.0).to(tl.int8)
        v29 = tl.dot(v27, v28, v25, out_dtype=tl.int32)
        v30, v31, v32 = v29, v15, v22
    v33 = v30.to(tl.float16)
    tl.make_tensor_descriptor(x_5, [191, 32], [stride0_5, 1], [64, 32]).store([tl.program_id(0) * 64, 0], v33)


SPEC = "6defec2e:eJytlklv3DYUxyUvaeIsdhZvceKOb0WBAjO2kxo9-dRPkF5yIWiJmiEsUQIp2dNcaju9tEABS-Om6K3pbN4Cp0EvPVWQrvG9h6BoP4nzqBlpNF6CdDkNh3wkH__v_6P4zaNHn3_x-PGIqqwSzoipKG_-KLvfH1So81nZqJZKxeK3e8yz0Drmjhjal03h4jIR4UvC8IpJkOEgwxPUZtEvAjPq0icE2WuEG6a9HjV1suKVw8N1vEYEcghHxAt_tbDLaRVRJlyOmM1WdWqFzVUHa6vhK2zCRGSYnqggnTCbW-ELoVWI7sFmFcrcPey6hLmwY21QVY_Hn9e2f3h2pBOhceq4NkemjXU_UIKG4ZQeBsuF7T-V6bbNUMUWbtRe51TOj5rcNklRaVqQrKgtK0oDV6GhnJzsyfQrmJWLYdYsnbQF5EdZWW07WNehoTRFhRqu0hKECVJSO79FtQkCcVdpk6pMUwSvw7k2HJRChsFHcpQ4sI2iHHEPTmER1A2Ms45udHS4Dj_INgxBXBHtekwen-hRS6vYVCNRQ8cubgoLJGuamJdJdGgSLHND8ixKHTJtPCHc3mqwEirutISGIW4urtOF-XoVFX9srXiGQXii1PGsEnUWi-Mw3H62q9lQIMxcP1ADOUNKudlcw6ZHDj6ZLy1-uri08HBxaaMvdCAJ9ZfTyDpYqD9i8FTE83kYrxs2rwWz6T7Bh92goNBt1NSBwe-aHEpBasqQug9eElRI4aIXPd1A-Lin02FvgDhx7p_txHkrvzJt20EeA0eYyMAamCj8TaeiY0WsacjyTJeijlhR2zATC8ZHkgokHKJRbILvo0M5SUJhUs2K2hrmnBJ94Gk7yQyV0gooSQVaMq1ep5p22rnOoaTTr-0EQ4kQ28FwptGlVKMPuo03ysQ5IFzuglCQIMxcBEKY_Cx0edgBfxYSIHZOTk6Uc4kI_z0RG4WMiEKXCLnjP0aiD4RdxxZw_ayRLgvypCtYkKwO8Vk66gyzTSBhvp-EMSXKVuvA0Aa_WZ5L_OBKJqd_ebNpc53wQFXAwg0NC7D3SPAzXYLy-MpGr_Nq0glTrsjO3cROjvmlH1zLqjk0LIfqug3h19Pe2sjVa5sH4EAPpmCXiBhi9jlchhpBFq76wY1u7f3rT_dWCfgJ7lIRQemoUFuaB26yIpjThmBqeZYfjKauuXQjyUV4Ky4Hz_vBWDYyeirLm5nTxuRI27ElYNwPbgWNjzswf70PqzABqgF4Zy-mPY8BImUGVZB6L6R6y3WPf1ruXjxRovUBqTqY6clJ_OB2Z4tgWfVvbXbOBSkcgOwE5hOmQU3udPVS_dtbLZ1yorlRy8JiFXLJCSbk-cdTwe68U7A6WNoPJtKD3xyXBz8L12QerqkUrvgUXGo_XIUMLvUiuP7-D3B9lcH1eiNP17toiVNa4pSWi74lsnyL_bgs53GJajIFuTWIcqaaU1mlJnrFzDltOuNheCrHz93sY-5P57pnUtbu5jrvpaxN9oC6nwE1c2_6NFC1-6MT6eS53kazcvrLXMXBGpxs-3O5Qme3aPw-zwn1f7k8fz97eZ73nIhO353x-z0ndLntuc-Jrb3OSkX0IP08FdKnxIN-R0z-FXcWSm7P7bfrY4Bw"
