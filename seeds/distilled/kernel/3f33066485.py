import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"step_0": "i32", "x_1": "*i32", "n0_2": "i32", "x_2": "*fp8e4nv", "x_3": "*i32", "n1_4": "i32", "x_4": "*fp8e4nv", "n0_5": "i32", "stride1_5": "i32", "x_5": "*fp8e5", "x_6": "*u8", "n0_7": "i32", "x_7": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(step_0, x_1, n0_2, x_2, x_3, n1_4, x_4, n0_5, stride1_5, x_5, x_6, n0_7, x_7):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v1 = tl.abs(v0)
    v15 = v1
    address0 = x_2 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
    offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
    address3 = x_3 + 4 + offsets2
    for i2 in range(0, 2, step_0):
        v4 = tl.load(x_1 + i2)
        v5 = v4 != -1
        if v5:
            v6 = tl.load(address0, tl.arange(0, 64)[:, None] < n0_2, -1.0)
            index1 = tl.program_id(0) * 64 + tl.arange(0, 64) + 16
            v7 = index1
            tl.store(address3, v7)
            v9 = v6
        else:
            offsets4 = i2 * 64 + tl.arange(0, 64)
            offsets5 = (tl.arange(0, 64)) % n1_4
            v8 = tl.load(x_4 + 1 + offsets4[:, None] * 64 + offsets5[None, :])
            tl.debug_barrier()
            v9 = v8
        v10 = tl.load(x_5 + tl.arange(0, 64)[:, None] + tl.arange(0, 64)[None, :] * stride1_5, tl.arange(0, 64)[:, None] < n0_5, -1.0)
        offsets6 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v11 = tl.load(x_6 + i2 * 385 + offsets6[:, None] * 0 + tl.arange(0, 2)[None, :])
        v12 = tl.full([64, 2], 4, tl.uint8)
        v13 = tl.dot_scaled(v9, v11, "e4m3", v10, v12, "e5m2", None)
        v14 = tl.add(v15, v13, sanitize_overflow=False)
        v15 = v14
        address0 = address0 + step_0 * 8128
        address3 = address3 + step_0 * 128
    v16 = v15.to(tl.float16)
    tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 2112, [1, 1, n0_7, 64], [4224, 4224, 64, 1], [1, 1, 64, 64]).store([0, 0, 0, 0], tl.reshape(v16, [1, 1, 64, 64]))


SPEC = "fe83a702:eJytl89v2zYUxyUnbdPfOeww7LA2xa4d7PxouwHDfNpf0F16EWiJsoRKlEBScdpLnRY7FAMGSW6D7bhEsuwsRbpiwLCbRl1rbH9B_5WOlCzbcew1aesAFi2R4uP7vO97L0_v3v3u-3v3LsjSfYgRtCTppvHJjeeJ6mng66-qP_aRZystgF2ytC-GhIImJHJPjFUKSJrYYAth2ExfQgQaFlR0V9E9YjqI_U4AMqn5ECrOJsS65bRYrMGG10z7RDWgti6WvRouw1C3oEoVnT5M_zARodizIaKA8jcptqPBWHf5-_7MvxXDsfkfdg1TVVRAKEk7FVke_ON1_Oc7PdXh6wGiQSiFke6urYb1ur8dbwLLg3vVL6ttf2cPNEgQyqPHgdQWd3UHB-HV8V35pxgD1IQdqSJ3ibBGZfsuxMQklFvHXmAPUdOGwi-YsoPxT-hmPQ8ZJqJQyybuOy6bcGT6ynIcV_EQdixL0YFKHZz-pZkEWNxdClBVxfYsaioNT9chZoluAcp3ZoeCiUJcqJrA4i5mB2KRcKRlqjZLVICxCTVpuytMUarPukQFFsAy2zPXVoNOGFZCMfLDhdFpf96JLAdoQbhYPPLfSJ8lLWzmG8bcQlhN88ta1AAExjbHSp5J_BOBLT56yz-xgzWI_YS4QDVRU05coGl8IMXEMHXKL8JRUgK3hP8In0ixqUHix8LO_G3yYemt4aTscOy-fHJ20OIXxdF1AilhXdVwTBWySAMUxMTmvov5UZsw63uIe6eJoMYSHkbC6pFrWAII4TFG2CE1sOM1DUXAanIvv1Ad2_U4OMUG5D6LBMV0e29Lqf3SLUAI_1RYsVfG0tTfORBrAIZKy6RGEJ4Jd82aHyw-6WFo5UG8u_JNYpkUYmC97Tm6ksdVxoNu19SD8HyY6O4duI42RdideRwjuCl4lxzbYcfvlHzOTk7mlL44LaW-EKTBDaj--_doXEsLeKEkz8XXJRARWJOLa1Wewhk-qpdAw7o8Rjq4lr4TKjsKdSSeo3h7rkN4TtmEJyCczSfcHb47wk6LsBhqTViNBOyZ6CPdtCwWO9SAePdm7XGEqspqqahHmQgGHhyrZXCUcAbfttnI3iJKYhNpcCsIz-UKC-r-DxyKSaRucezl_cYDxcVOEwM7SzB0IaBELo3lscJd6mDoB-feSJ-X0LMCunQcen0EXToCfQg6kOZxXjzKd7HkG7xul3yDCbyv26ele1SymtisAMo-EGiPGJyBxUdzRbw2KeKBvJgV-2cZBxSc7fhhKbOlKZndmC0zaSyx-khi0oS3xwqT3qkwebbC5JHCXrdnS0z6SAJLhjXlwzLoDH3VohYG7kwqXFA1Zb0UVL0U1PoxQV2XWWlfoaekkZuCfZ-X72CpJHchjMWSjf9Nj-k7UuO145lRnqsYqeRV8pvOjCtjbPLKabBlJ8IWIYDIMWZZySx7P2Ynz4lPRE7cKBGu5Aj7xQlq0_c52o0SbcFpsFRn-QlYTnVI8WK4690J6xWO8PoUwtMkuxMVOHl2gZvuV7j8KiOO0mSFk7c_KAf24ZbrILFsvvBOD3FuDrxV-p97eLBQYePtC11NtNCXSgrDBvrXdV6H9jWHKoIp5JwujzrIZ-cvXLz0lOdTlxr1PcsgEVy31_awGGzYq31-p1iVHYyGCqCVPh4_wBMPFn7jHbDHO2BA-WH7Ou_0-UmowfIOXuN7XxntHS5c3k7IA-SgB3ZP95Aqmi6eFK7sROI_hCBcFlNrt0R_dXW7x92GBPiUv-olh6Ni0-W1VRkW2OU30qfC74ZDKJuqtBNR1ymDrjM3dbx3L7VyPNF3uFA-WqY_UnYPLAiEcYo4TCXvcG4fU-3tMmpyRw6W25Ol0_8P_JBXgw=="
