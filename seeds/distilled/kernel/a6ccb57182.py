import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*i1", "x_2": "*fp8e4nv", "stride0_3": "i32", "n1_3": "i32", "x_3": "*fp8e5", "x_4": "*u8", "n0_5": "i32", "stride0_5": "i32", "x_5": "*i32", "x_6": "*u8", "n0_7": "i32", "stride0_7": "i32", "x_7": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, x_2, stride0_3, n1_3, x_3, x_4, n0_5, stride0_5, x_5, x_6, n0_7, stride0_7, x_7):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v11 = v0
    address0 = x_2 + tl.program_id(1) * 4624
    address2 = x_5
    for i1 in tl.range(0, stop_0, 1, num_stages=2, flatten=True):
        v3 = tl.load(x_1 + i1 * 4031 + tl.arange(0, 128)[:, None] * 0 + tl.arange(0, 32)[None, :] * 130, (tl.arange(0, 128)[:, None] < n0_1) & (tl.arange(0, 32)[None, :] < n1_1), 0)
        v4 = tl.load(address0 + tl.arange(0, 128)[:, None] + tl.arange(0, 32)[None, :] * 144, (tl.arange(0, 32)[None, :] < 32) & v3, 0.0)
        offsets1 = tl.program_id(1) * 32 + tl.arange(0, 32)
        v5 = tl.load(x_3 + i1 * 3168 + offsets1[:, None] * stride0_3 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_3, 0.0)
        v6 = tl.load(x_4 + i1 * 128 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :])
        offsets3 = (tl.program_id(1) * 32 + tl.arange(0, 32)) % n0_5
        v7 = tl.load(address2 + offsets3 * stride0_5)
        offsets4 = i1 * 32 + (v7 & 31)
        v8 = tl.load(x_6 + offsets4[:, None] * 2 + tl.arange(0, 1)[None, :])
        v9 = tl.dot_scaled(v4, v6, "e4m3", v5, v8, "e5m2", None)
        v10 = v11 + v9
        v11 = v10
    v12 = tl.full([128, 32], 0.0, tl.float32)
    v13 = tl.maximum(v11, v12)
    tl.assume(n0_7 > 0)
    tl.assume(stride0_7 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets5 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_7 + offsets5[:, None] * stride0_7 + tl.arange(0, 32)[None, :], v13, offsets5[:, None] < n0_7)


SPEC = "ef07e942:eJy1lk1v2zYYxymnL-kbVuy0WxxgAwYMGOykabOdeton6C69sIxEWUIlUiCl2NhhiLdTL4Mlp8V6XCPZcZYgXbfLTjOoq33dMV-lI2XLsl17SdbOB4ukRD3k__f8H_HZo0fffPv48U0NPMWMYAcA9PJ3_vzIsr2va2bjq63Ksx4JXFhHzOOrR6rJfVTD_OprTNCOg6HpQTPgNiXpbxwR27e_w5DuYmY6tC4SA-8Etf5xHe1iDj3MIA76f7jIZ3YD2oT7DBJKnhq223-DHDkDmk7ALWhgQpmbnnDdwkYgo1g28fttbUUb_v1Fu_X8xaFO5WxE_DACUWx6mxvRYK_caia7yAnwQeXLyl7rxYFJWRjdKu6H4KeEIVLDbVDSOnK-b-viSC6L29zHxBcnLCC-7WK1SeaL46KLveke9dLDgKhFYUNMqVJ641DqwYAw6jjQRLpPWf9Pw-ajzSFdh27g-DbcCUwTM9E1HeTLyOmpEhhyD-s2cqSE4lhNUvo6tu6Kro4Ys7EBmh0VHFb2O1xHDmKl9MDe3AjbUaRFqtWKSsV2f34ROxQZYbQSvbKrmUBn4LNundkqpkjkInG1n1024x3EceJKcnwfyF-MGrL1Vv56iqYlVasUzaqWUGZgFmmgyz2k26SmdT1kGKqRcMs2fdDhmHBcGV_ljExT0MUNJTWPBs21rkwA28A8AoMfEqVxFnv40V-nudTjh9PTQvtshjiuywukpsmxz0UBo6Nb1NaxiA3ko0OPcpmRuziRUtWw6AVEqlsj8rkuJVBtOc2lFV3EeeDKV5_6FqNBzYLqjTXM0s743TGjdS4SbNRwJXYRf5o1q1nzRKeuF8inoOqJOEvY2LQdRyTUtzD7pfJjTCqwmpMbNDN0MakWY2vZ0EEDVl92RhkiuQ3XvheTjaRpv9_KsV6Juqa3je-R3Sy5V87Ap3NwR1QzwP1z4PYLuGA53LuzcLWlcPfKE7jaoJXDHX58F4B5uOIcuDNIpaTkIjjTpTjFApyLGKavZ7oQ-WAR1abEtZHjynkM71dEttIZXlejRN3fisrKiPOswAIjlieswBJWb8esgPYOKzDDqqrlzOZZPVmfoFrXpmx4-8m5NkwvZMOEu7L-LYcmzvfgRaEtNl5vtNwK3Mydtj4x39yQpLmZ0xzRGn7SF6MdzMC8Fr0KtmWeaxJl-b_X1CmU_fdHKZdT2G6K5WDvshV1BmAPNzxK1LQPCXEhOWWne5PqF2wPNSCK8DMErmdfvLC8AACYq3lLfDT-ioXn1jkwJ3QIc5lDUKj8TmW7sF_SWb8YKuhI6vTfpL5ckavEdYa8hapnn6at3AlQKGEnppmMAzF2yFYOSPWpGK03FVNsVjN3lLXw-hlYX-wOUDijPHEGuKwztAs642FhjJJ2GWTv64sLHDBmYaVd9a8-N0sNcn_KIIPmO_44MqgPFTIsSdwozoP7V65eW30maXm-VT5wLB7je-7mAVONLXejJ0dG09LjSVOuo9RjxQ02dWPlV3mgDeSBFvlyVz0TcV-u1LeEOntLPGF0swgelW7s7bXCm9NH99tLj-5dFzVsN3DD6M7UK27dbp54jHqoJiNCgoiKJGFShlvhnTOwlmdampeBLMXasv6N_N-W_i8y7OEHrb1D7WFx5imPc6z9_1SFmUQbp1W6NK0OuSWzRWbD9Nl1eR14kPtd7mi2EkzulPNK8CDPxAzS8HOQjouBSsTWP3aWYKE="
