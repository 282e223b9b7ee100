import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stop_2": "i32", "x_3": "*i32", "n0_4": "i32", "x_4": "*i32", "stop_5": "i32", "stop_6": "i32", "x_7": "*i32", "stride0_8": "i32", "stride2_8": "i32", "x_8": "*i32", "x_9": "*i32", "stop_10": "i32", "x_11": "tensordesc<fp8e5[64, 64]>", "n1_12": "i32", "x_12": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "stride2_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, n0_4, x_4, stop_5, stop_6, x_7, stride0_8, stride2_8, x_8, x_9, stop_10, x_11, n1_12, x_12):
    v0 = tl.num_programs(2)
    v1 = tl.full([], 16, tl.int32)
    v2 = tl.join(v0, v1)
    v31 = v2
    address0 = x_3
    for i3 in range(1, stop_0, 1):
        v5 = tl.load(x_1 + 16 + i3 * 18 + tl.arange(0, 2))
        v8 = v5
        for i6 in tl.range(0, stop_2, 1, num_stages=3):
            v8 = v31
        offsets1 = i3 * 2 + tl.arange(0, 2)
        v9 = tl.load(address0 + tl.arange(0, 32)[:, None] * 8 + offsets1[None, :], tl.arange(0, 32)[:, None] < 33, 3)
        offsets2 = i3 * 32 + tl.arange(0, 32)
        v10 = tl.load(x_4 + tl.arange(0, 2)[:, None] * 144 + offsets2[None, :], tl.arange(0, 2)[:, None] < n0_4, 0)
        v11 = tl.full([2, 32], 4, tl.int32)
        v12 = tl.inline_asm_elementwise("and.b32 $0, $1, $2;", "=r,r,r", [v10, v11], tl.int32, is_pure=True, pack=1)
        v28, v29, v30 = v8, v9, v12
        for i13 in tl.range(0, stop_5, 1, num_stages=1, flatten=True):
            v17 = tl.full([2], 7, tl.int32)
            v21 = v17
            for i18 in tl.range(0, stop_6, 1, disable_licm=True):
                v20 = tl.min(v30, 1)
                offsets3 = i3 * 32 + tl.arange(0, 32)
                offsets4 = i18 * 2 + tl.arange(0, 2)
                tl.store(x_7 + i13 * 1280 + offsets3[:, None] * 10 + offsets4[None, :], v29)
                v21 = v20
            offsets5 = i3 * 32 + tl.arange(0, 32)
            v22 = tl.load(x_8 + tl.arange(0, 32)[:, None, None] * stride0_8 + tl.arange(0, 2)[None, :, None] + offsets5[None, None, :] * stride2_8)
            v26 = v22
            for i23 in range(4, -1, -2):
                v25 = v26 % 32
                tl.assume(tl.program_id(0) >= 0)
                offsets6 = i3 * 2 + i13 * 8 + i23 * 24 + tl.arange(0, 2)
                tl.store(x_9 + offsets6 * 3, v28, offsets6 < 119)
                v26 = v25
            v27 = tl.full([32, 2], 0, tl.int32)
            v28, v29, v30 = v21, v27, v11
        v31 = v28
    v32 = tl.full([64, 32], 0.0, tl.float32)
    v39 = v32
    for i33 in tl.range(1, stop_10, 1, warp_specialize=True):
        v35 = x_11.load([i33 * 64, 0])
        v36 = v35.to(tl.float16)
        v37 = tl.full([64, 32], 0.0, tl.float16)
        v38 = tl.dot(v36, v37, v39)
        v39 = v38
    tl.store(x_12 + tl.arange(0, 64)[:, None] + tl.arange(0, 32)[None, :] * 80, v39, tl.arange(0, 32)[None, :] < n1_12)


SPEC = "7463844d:eJy9WMtz20QcXikJpGlp09InfTl93hg7jz44-cSZQ5lhehEbaWWLSlqNVmpCuTgtMwwMA5acuMOxxI8kpBPgxnDxSNfmX8g_wgxhV9JKdhJTJ03ri1a7snZ_3_ft9_utvn_w4NPPHz4cE8AjZJtIB-DvlX--WWrLrgI_uZ__btV0DWkO2hYZXmNN4sASIp0V1pYdSDptA86bNip1fkcmnNWRpFqS6hINm-EfBJqaoz1BEn6MbFXHc0FTQbNuqVMTBAHUqs_r6-w9lo1LNjSI5wN_WZuarFYXGnBeI2KlWl-RsUnnNB3PF_hg8zHUXfRr4Q4db3yFNdPzxWjME30gVGjvsoptz7-adHrij00bmiVUE4aFl7ZrOpqBWCS2E6xnt8jqvsNWuOKaZc10kBJ2h_6njrEluaaNdV1Soexgu_OXohGo0wAlKMuS4eqOJs26qorsoK3q0HGQGWwwFCViIVmDOgUlWGd_YojpmmwEbRnatoYUsNBik0v5xRaRoQ7t4SCKoub7QzEA_nAS1_N6Q8dQ8fyRpKO6BS6352wtmq9JF4imGrOQoKZBCSCLgP4osLS1TX-rjJQyhSXfaWJbQbYH2sSCsmaWhLYFFYU2xpukrKnOeIsgk6C80IxAG2-jeTqDQzyxTRxbUxDx2BCyojlObXAUk8fCjQzW6OlgfY5eJKyqBDkkaMllrMkoaCjQge0EoSYNvYTCVdekaJVMpARtbEosmhSqoA0JcQ36vg2nbGO3VJYYXSWKeismLmjYeI4EL2VsWC69lwxIHgUNNthZWJ6XCr-0YpoYfl8EfO4w6HS4iEa5iEZ-TkQERIFSBB1NDtZoPLTPpWsN1ixkE42wiIODiCzoEtnQOxLZJBeZGHKRvZeI7H2uKW-Yy-xI1OXnmM6u7dCZkGlMTDUmZBrL5FZI5Ea36i69gVhvINZbQejVHeC68ydGufD80S7lgZ3KC_ajvBULE2pXj1F_6YUcwHBQ6TWRUkL5BtPdnipsqJquB03slJH9Yoppcqpbk5vCaJCuK5ZlQsZYTIaYo2Rc709Gbi8ywEBkjA9IhviqkrLxqvp_dLzOCLK9cGBiBvaEfRGTf9ow89J0726hXE33cpXfyVVX9jqa8pXkrxfTNFGtaaaumUiCxPD8Y_wRf-zoty2NSJYzH65i6ivUbLC5DE2lzXpdG4UbZUgkZw5LNiLUCUiQZL2af4mnwst8u_pX-Itro0eOpTY29NZtTDigjYUD2piY2NgMJ2YosbFF_4PExo5zNE6kaIxzNJa6-TnJ_Y7TczetI87wFHDyJ47diHCYmL2D-iLcaf13OGYjaX1xKsHsQ45Zfc1GiisjyWA11mkOw_iz1UcIWZKiGSSIKjWhJbv0rQZTId3_2EZV78QWmOC-FMa-BKLLdFyTsOZM4lR15lRJ4qhTrwLdbtU51NTxqjKWutVYYlZserA5sn_D6rEpWtvSGQ-nblkhZUqvTlt9a5e7Pd5zAoTx_JHxeKd5mjgbkVbL7ZknxJiPTkzCUkRCxMES5UDc3puCtDmZsFET90FHfJ0EO2ihC8yySE0UQEwMW9IArIQDpRHq6GZCT_D2yspnq_Gi8tK93nSR9E9m_YCnkXs9VOZAEC01DLMq9KOURu_sD4kJDW__299ssBW8y0NLhfnHucQ_zqeL9estAyvS7NeefyGL4PzTtq45NKvpuRWsSlE03c5xfAvk9naO-DIDMtcQR89nrgGywoZu_B2HmiEuTaFHmrscwptLDzVDXfbwhsVltzkMpr5wAHN4XRHDfOJ-b42icp9g6vIudKfAi2l9z3NgvlKtnbl41LvU_VjOb6gWfa6YljLL-Y_zaba8nQ57uTc8d78VCYf9jkTtKC8WsoN3eiaaSIR9LQ1tsb5BCZdtzaLLkGKrve43VesemvGLReq15xizZUyccIfpgqw4L6bFOdjbaw-c5TYFUEzTXLG7Ju9VJTEofIkqd0txXUeQzSqxZYJluobGE2TjhQY9OadH5zjozSII4reFYS2ank5LkWAHFhkSKpsbDLzCHdrnXa_0ftm5yYd2KUrBdPhWCnvtxs1rC79Rrl3KNXToJqlUvVupcdzeAlcy44hgrvFvHrXeTx4ZyNtJTSH0_fwBepNXYRfaxYkUa-GzGOva4R1_-tYV-6giIqMo9DeKp02zIBXSzwETkfQZzZOc5oiCzbEvu8uM6n-FCd08"
