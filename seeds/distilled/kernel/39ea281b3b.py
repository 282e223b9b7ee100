import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*bf16", "n0_2": "i32", "n1_2": "i32", "x_2": "*fp8e5", "x_3": "*u8", "n1_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_1": {"tt.pointer_range": 32}, "n0_2": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(stop_0, n1_1, x_1, n0_2, n1_2, x_2, x_3, n1_4, x_4):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v8 = v0
    offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    address1 = x_1 + offsets0[:, None] + tl.arange(0, 32)[None, :] * 161
    for i1 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=3):
        v3 = tl.load(address1, tl.arange(0, 32)[None, :] < n1_1, 0.0)
        offsets2 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)) % n0_2
        offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)
        v4 = tl.load(x_2 + i1 * 2048 + offsets2[:, None] * 0 + offsets3[None, :] * 16, offsets3[None, :] < n1_2, 0.0)
        v5 = tl.load(x_3 + tl.arange(0, 128)[:, None] * 2 + tl.arange(0, 1)[None, :])
        v6 = tl.dot_scaled(v3, None, "bf16", v4, v5, "e5m2", None)
        v7 = v8 + v6
        v8 = v7
        address1 = address1 + tl.num_programs(0) * 32
    v9 = v8.to(tl.float16)
    offsets4 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_4 + tl.arange(0, 32)[:, None] * 384 + offsets4[None, :], v9, offsets4[None, :] < n1_4)


SPEC = "8647815e:eJyllc1u20YQx5f-SJyeDLS3HqxDC_RUSHZSBH2APkF6yWWxJpciYXKX2F1aQk9ye2nai0Q5BnprKlKyHAdug1x6I5ZX6QkKGH2AvoM7K5qiXdtw25w45H7MzP83M3zx7NlXXz9__oGF9qhgNEDo44_--PPla8-Pvmy73Var2fxhyuIQd4iI5MaJMaUibSrXf6WM7AYUuxF2Y-lzVvwmCfOV_w3FfJ8KN-AdnTl0N27npx2yTyWOqMA0XnsXEiX8LvaZVAIzzvYcP8yzvYjYe_lbEsBB7Aax9LBDGRdh_kbaHnVicOb5TOVDa9Wa__Vu2D88OrY5XEKYGiQoSd1oZztpzHr9g2yfBDEdNT9v9vpHI5eLQbJRrw_Qj5kgrE2HaN06gaikLxVlqjgVMVN-SCFHHhXHMTP-qFNcyXv1bcB5hGMmeBBgl9iKi_x3x5dl3MS2cRgHyse7setSoSduQBRcrs-MhFhG1PZJACLpU3PIKBj4dqgnNhHCpw46GBvnuHk4ljYJiFjXI39nezBMEisxVj9ZqTN5eZQGnDiDZDVJd93WF0mj0T9Hn0w6wl84zSBK2soXjx2UhQBGHiKEGinpgnVxcYGmBpYHajTzpdmyMi4cKhILTSRg8VnbmkTEcYyRSc93FRpLyiRtWuUTToA-QqEJ7RopZTL7eWsCfH2HysSavYJlGi18o7NK5cutxVkt-2K_Pu3AA3PXlVRJXXMY2x73bapThyiSuj6jGSjUpnoaMxC1zWDPhDO8SyRdKlpMiJRxCNeeKU_wuO1hc1sb4IzLe3UqeEfqjDpt2kpDIvfe2DyMYljC5k2ni7oDh0GgM648Kl41v01ZC7cqSlsLSqMubv00LskveMw_7OlFnLrI834Fay3J3OgpfbKo1XP06e24UpNFjQwtkV3UyDZrZOhuZOg6MnQXss1Zb4kMbdbE5hv_n5m-xiyTIfTJDWj6BjR9L7TiCrRm2hEk-m_8vktZE29X_DYLw88gXX6a9YpLptsV0xLb_DOky0SKq1TXk1_ip8msZwHSxu1I83twXunA_BInsu7pwJZVdeKNDuxZS5wr1ns04DWEU9qNODPHSozF-2G87L1bgR2A9juV9iDu3LJ07b7QRvwThytsgFFA8KCejMPVtfXv4fcTKa8xCjy5aMeRAIM-Cben8KU8paeiMmH8VyYmauU1zPIYZjlREP7UJVJBbMrT5o8CIAbJw9pbsvKg1-sPHh6lNuwbJI_MkhnH8LPZODiGzJkhl8NZ4MAF7Q8enaOtqkqKskqssjyGaNYry2N4Yd1eHeju6kD_sjoac6vudrAvC2T4PgP6H83uGM-3VMm9NXEsPWAOSO-dyYsp_LhqWUij6tnHyzlsQMybqCjDWVRN_293oPe6"
