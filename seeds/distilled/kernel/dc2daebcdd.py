import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "stride1_0": "i32", "x_0": "*u8", "stride0_1": "i32", "x_1": "*u8", "x_2": "*u8", "x_3": "*u8", "n0_4": "i32", "stride0_4": "i32", "n1_4": "i32", "x_4": "*fp16"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "stride1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True}


@triton.jit
def kernel(n0_0, n1_0, stride1_0, x_0, stride0_1, x_1, x_2, x_3, n0_4, stride0_4, n1_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v13 = v0
    address1 = x_0 + 8064 + tl.program_id(0) * 8128 + tl.program_id(1) * 16256
    address4 = x_2
    for i1 in range(3, 0, -1):
        v3 = tl.full([128, 64], 0, tl.uint8)
        index0 = tl.max_constancy((tl.arange(0, 64)) // 8, 8) + 1
        v4 = tl.broadcast_to(index0[None, :].to(tl.uint8), [128, 64])
        v5 = v4 >> 2
        v6 = v3 - v5
        offsets2 = tl.minimum(tl.arange(0, 128), n0_0 - 1)
        v7 = tl.load(address1 + offsets2[:, None] + tl.arange(0, 64)[None, :] * stride1_0, tl.arange(0, 64)[None, :] < n1_0, v6)
        offsets3 = tl.minimum(tl.program_id(1) * 64 + tl.arange(0, 64), 127 - 1)
        v8 = tl.load(x_1 + offsets3[:, None] * stride0_1 + tl.arange(0, 32)[None, :])
        offsets5 = tl.program_id(1) * 4 + tl.arange(0, 4)
        v9 = tl.load(address4 + tl.arange(0, 128)[:, None] * 16 + offsets5[None, :] * 2)
        tl.assume(tl.program_id(0) >= 0)
        v10 = tl.load(x_3 + tl.arange(0, 32)[:, None] * 4 + tl.arange(0, 4)[None, :])
        v11 = tl.dot_scaled(v7, v9, "e2m1", v8, v10, "e2m1", None)
        v12 = v13 + v11
        v13 = v12
    v14 = v13.to(tl.float16)
    offsets6 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 128 + tl.arange(0, 128), 128), 128)
    offsets7 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
    tl.store(x_4 + tl.program_id(0) * 5376 + offsets6[:, None] * stride0_4 + offsets7[None, :], v14, (offsets6[:, None] < n0_4) & (offsets7[None, :] < n1_4))


SPEC = "3474687f:eJy1lktv20YQx0nZTpQncimQW2wUKNAeCskOiqKX-tRPkBZoLtsVuRQXJpfE7tJWerEctIemF5FyA7S31qRlJU6dBr30xpBXCfAnCPJN0iElkfQzTorqII129jXz-8_u_nTv3ldf379_VVXWCGfEUpRvvl36-JenJnW_aBudZrPReDRkno02MHdF_UlmConbRCw8Jwy3LIIMFxmeoA5L_xKYUUm_J8hZJ9ywnI040knLa8f7G3idCOQSjogX_21jyWkHUSYkR8xhazq142jNxdpa_AJbMBAZlidMpBPmcDt-JjST6B4sZlIm436tpo6XX_Z724_3NAcmwUz6gRKEhruyHIy6i72taB1bHtlpfNro9h7vGA73gxul31ceRRyzNunPKW-ecY9JapMsLi6T_fKv4yaVgOMXluO4yGPcsSxkYE06PP5Hp2KyYaxpyPYsSVHLMwzCk4FhYSkJSw6y3CHhEo1iC7KT7GeDstRZVLOTgYY5p0RXun4_CNRgh64s94JaudvfqlHOBX94n0Pr6izG37MII8p00vGD-cL7Y4g7VKi7jmEIItUnrQfI5U6bY1iQE5dgKeq7WTaJnsIEfwqTGhJx2jYlaj3wg4XZTP78w4FFJeHYqu05Bsrzlg3ZE15LckiDH1yadQ7mFrrgCi0H635wuZjj0ivlo8EGp3k-IkggaYQtLEhuNktzJY5s0I7YVuADEYD1Bj7DTE8mLNxYLczm4cvI4TrhgaoMBEiHsrY6cLGug6FEeTzKriBMkIY6-W2-iXLG4zvdAenAVqQIVjcHIEKqExGohzH4iSu2x3fi8ZddRTmYaWHaOz0oxZGPSfc34AdNkiySPY9NUprsaqZDNZKEOpYYigBWjyzM2yQZegxU0GbQaeAwlIVeSCAdYCE8m4jkQJrc8domyqZrg5qmrJKQOxsiiYjeJo1Is7Dt5nYztLFYe6Y5tutBN5T9S8K8WkKDWlY6yL4RlsoPIWugxvau0DBsaDXN5BayZtm0mTcNJxFW2g_j3LHTQY1fdycaB7zjTSWZxJemcVygr-foVxd7r5QPj4GPJ9CVY8BXC-BKFbhaAo-nvBX1BG_1CO-mOuM-4a0UtDcXC9pL6hR2JrXjoJP_B3Q6A528D-hT6T6cgmqg5gzU0oxTs8rp1nencboyLdF5ALV0Oij1GKj5ApRaBRWfB6p2emGeDWrUrRekbtXehVRylNQRPkPScR2WDbsAowsX46lctiD_y9X815WkXP4Ig6s5g8VzEMQXOxzPRXDG2Xg2gsX5gsD8ebVy4lB8TwLp2VWSvi-BlQqBUbcCIMkBPNEdibKiIYDhWnnjbl-uX7n6M5SLK81Rd8cyRUiW7eZzMFD2SBFw23NHiGSHz1z8uGuYdc7nTvcLEw7g2pCXDl5xzD2FJ4QHTwgsIYdDAwsJ4UgzyV4wgM4Prpc7DGrX4KL1rz8ONejnBzczV_Oz_HFzY2sPksUy1nH2NoCHDCc9_2ZFXumJO1iZaKuvjLoTbfXhHC6ltVhKq_7fpTV6fbvQ1u2ptvrjDy4irnc_iNNqkb-tpNM9YYJgQBDToze_V992xeZ36t3Z-Tt6Xb1BK47bxWV7rAmUenem1Jzj-BMlnZ7WCQi19y8ZBS85"
