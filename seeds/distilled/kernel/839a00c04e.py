import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n1_0": "i32", "x_0": "*u8", "n0_1": "constexpr", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp8e4nv", "x_2": "*fp16", "x_3": "*i1", "x_4": "*u8", "y_4": "*u8", "stride0_5": "i64", "stride1_5": "i64", "stride2_5": "i64", "stride3_5": "i64", "x_5": "*u8", "x_6": "*u8", "x_7": "*u8", "x_8": "*fp32"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 4, "enable_fp_fusion": False}


@triton.jit
def kernel(n1_0, x_0, n0_1, stride0_1, n1_1, x_1, x_2, x_3, x_4, y_4, stride0_5, stride1_5, stride2_5, stride3_5, x_5, x_6, x_7, x_8):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 64 + tl.arange(0, 64), 64), 64)
    offsets1 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)) % n1_0
    v0 = tl.load(x_0 + 63 + offsets0[:, None] * 64 + offsets1[None, :] * -1)
    v1 = tl.make_tensor_descriptor(x_1, [n0_1, n1_1], [stride0_1, 1], [64, 16]).load([tl.program_id(0) * 64, 0])
    v2 = tl.make_tensor_descriptor(x_2, [128, 48], [56, 1], [128, 16]).load([0, tl.program_id(0) * 16])
    v3 = tl.load(x_3, cache_modifier=".ca")
    if v3:
        address2 = x_4 + tl.program_id(0)
    else:
        address2 = y_4 + tl.program_id(0)
    v4 = tl.load(address2)
    offsets3 = (tl.arange(0, 64)).to(tl.int64)
    offsets4 = (tl.arange(0, 2)).to(tl.int64)
    offsets5 = (tl.arange(0, 16)).to(tl.int64)
    offsets6 = (tl.arange(0, 1)).to(tl.int64)
    v5 = tl.load(x_5 + tl.program_id(0) * 4319 + offsets3[:, None, None, None] * stride0_5 + offsets4[None, :, None, None] * stride1_5 + offsets5[None, None, :, None] * stride2_5 + offsets6[None, None, None, :] * stride3_5, (offsets3[:, None, None, None] < 127) & (offsets4[None, :, None, None] < 1) & (offsets6[None, None, None, :] < 1), 0)
    v6 = v5 & 1
    v7 = tl.minimum(v4, v6)
    v8 = tl.reshape(v7, [128, 16])
    v9 = v8.to(tl.float16)
    v10 = v9 * v2
    v11 = tl.load(x_6 + tl.program_id(0) * 577 + tl.arange(0, 64)[:, None] * 9 + tl.arange(0, 4)[None, :] * 2)
    tl.assume(tl.program_id(0) >= 0)
    v12 = tl.load(x_7 + tl.arange(0, 16)[:, None] + tl.arange(0, 4)[None, :] * 16)
    v13 = v1.to(tl.float32)
    v14 = tl.dot_scaled(v0, v11, "e2m1", v10, v12, "fp16", v13)
    tl.make_tensor_descriptor(x_8, [192, 16], [16, 1], [64, 16]).store([tl.program_id(0) * 64, 0], v14)


SPEC = "5d080271:eJytl8tz20Qcx3edNE3Tx-gGzMAw7YUb40dbAhfMhSuXcullZyOvbE30mt1VnPTS0IEBhoutpJ3hwIFajuKmkHLjhpCuyQwXbkz5I_gDzK71sOy87Ewv0eb3k3alz_f38vcPHnz-5cOHKxCsE2oRA4Av_n78-9NAdRv4k4_L3w4s10RtTB2mvJBLxnGTsMV9uVY5ZmFg4k2Lkmb4ilh4zSBIc5DmMt22ot8YtnSuPyLI3iBUM-x22G-QNbcZ7ixAePzfdzudf4DyzDds3Oh6wHvurnr1euc1eD9oU51zYkV9ahukDPqm2IHt1AHw8aZYgOFwIPdsYatZDvNlBfRt2iDUAzBgDlZ1qwkDBzcaYgH6rKVrHOwxYjFSGSbXMuyLL6L804BsivM4847CesA41RuEefWh8BJHnAfAIXUtrpsEpTfGuSG9O3rZFhdkaxojnEX7rtXSLU4a0Z7asnWVRH4DcywAiGP7BqZNEg1cCxt60xI3BZgx1xS7HPIWtd1mC8mHm4RGe8k2sU_tNov6pNEkFb9NsfOLapuOK1zIxGw98uV94RPfqqDy7h5TsTijHvf0WrW3ico_7q25mkaoYHxcBlHyGnEchp1nh-LlVao73KYokQJ6geaskrvWhldXhB7vBLaFWjbj0VzCHP1RUOYiQeCkICAXBCq5HgqcQ494Nj2YiQ0j1eOlQbB8NSS_BfTEi_qPCLW_9q0yqmRM4YjpIDmlYFdGdol_yiTwVzL8GVclSg4-S4GS52tO5b53tC35v30Wf5jyVzL-8IzECE_ghzPiP9ou5_xX5-E_lQ8T1Pcdm4nKsJEmQnwG-K8EumqGbgTk-N3lKH84jiS8tHwseM_1SkfAemuKUZgyAhmj4XCYlInOmTE5BaGTEehcPv4mvl8cTFQdG_PUgdPSvfehiiWkWp7eegVG2e5JcKV8FmV57XQXXoP3pgD5a1hUpDcPCV4aUjxIrghzcCJL4wKtPelEW4k7GLnRVnyQ34C2okOxlQhttLaF2i1CSSRzSX5xPB_q8IngfLdQRheyFBZR2Ns605ULcEUKsFsvKVAE6QczajBO5r_-HGczzJfVcY7X0ua3C2Bp4YJ0r6XtrwovSP_dx1CBmbC7d26Xso54rPx7Ut7ofHnjWWrwPD0xKvTEsi-1SttjvqyNlqfq6Wu6YUR9m4uo-Ln8TV7Q72XV-46o3vfvpvbK2H67aK-O7aWivTa2D0d2ET33ik24-tNECzjAVgMZOicUG11vKY-V7pUnQWqG-7aGqFCaRNudZ4GpW7rpml3van6zt7i0LV2UsBZ2SNdbHs1Uool0r0qHr2LGu961cXPpLkv7vukaXHeMra63MvZ510qjh5LwvZ6MZ4ud2QvI6Z3oxIhWmrcl1RfzjnStlMVj6bMZ4vG8njQgm45tyccuH4mnBpos0PeL0i_F0fiwiSJ9YwRZOQ3yaW3sXMDwopGrnCf_NGBlDBgqb6jlz4I3vizejwp46yfhJmF_U4Z2rSpG2i6Ugf2iYXMkU5QI8rdy51Owcv3GzR_EhOzw1tF2z2gxn1TNyiuxQALoOkNYpTZjUY8Kl8yWgXSNdhKTTLYUzas0oGMHLTgWDrCquiLrMBdf_WvhH-FcHGjifcUn8pZM9FeF4ZCJP6TTvSWnnOmRMJ7zt9LJkXDWifwovORIfl58TPwwmpwHpcKrhTGwVj2-AeLCT5jO_27khoQ="
