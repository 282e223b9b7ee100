import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "n0_2": "i32", "x_2": "*fp8e4nv", "n1_3": "i32", "x_3": "*fp8e4nv", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp8e4nv", "x_5": "*i32", "stride0_6": "i64", "n1_6": "i32", "x_6": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def function7(i1, n0_2, x_2, n1_3, x_3, n0_4, n1_4, x_4, x_5):
    v4 = i1.to(tl.int1)
    if v4:
        offsets1 = (tl.arange(0, 64)).to(tl.int64)
        offsets2 = (i1 * 32 + tl.arange(0, 32)).to(tl.int64)
        v5 = tl.load(x_2 + tl.program_id(0) * 14240 + offsets1[:, None] * 112 + offsets2[None, :], (offsets1[:, None] < n0_2) & v4, 0.0)
        v8 = v5
    else:
        offsets3 = (tl.arange(0, 64)).to(tl.int64)
        offsets4 = (tl.minimum(tl.program_id(0) * 32 + tl.arange(0, 32), n1_3 - 1)).to(tl.int64)
        v6 = tl.load((x_3 + i1 * 4032 + offsets3[:, None] * 63 + offsets4[None, :]).to(tl.int64).to(tl.pointer_type(tl.float8e4nv)))
        offsets5 = tl.program_id(0) * 32 + tl.arange(0, 32)
        v7 = tl.load(x_4 + i1 * 9168 + tl.arange(0, 64)[:, None] + offsets5[None, :] * 143, (tl.arange(0, 64)[:, None] < n0_4) & (offsets5[None, :] < n1_4), v6)
        v8 = v7
    v13 = v8
    for i9 in range(0, 3, 1):
        v11 = tl.reshape(v13, [32, 64])
        v12 = tl.permute(v11, (1, 0))
        v13 = v12
    offsets6 = (tl.arange(0, 32)).to(tl.int64)
    v14 = tl.load(x_5 + offsets6)
    v15 = tl.expand_dims(v14, 0)
    v16 = tl.broadcast_to(v15, [32, 32])
    v17 = v16.to(tl.float32)
    return v13, v17


@triton.jit
def kernel(step_0, stride0_1, n1_1, x_1, n0_2, x_2, n1_3, x_3, n0_4, n1_4, x_4, x_5, stride0_6, n1_6, x_6):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v22 = v0
    for i1 in range(0, 3, step_0):
        offsets0 = (tl.arange(0, 32)) % n1_1
        v3 = tl.load(x_1 + 1058 + i1 * 1089 + tl.arange(0, 32)[:, None] * stride0_1 + offsets0[None, :])
        v18, v19 = function7(i1, n0_2, x_2, n1_3, x_3, n0_4, n1_4, x_4, x_5)
        v20 = tl.dot_scaled(v3, None, "e2m1", v18, None, "e4m3", None)
        v21 = v19 + v20
        v22 = v21
    v23 = v22.to(tl.float16)
    offsets8 = (tl.arange(0, 32)).to(tl.int64)
    offsets9 = (tl.program_id(0) * 32 + tl.arange(0, 32)).to(tl.int64)
    tl.store(x_6 + 4 + offsets8[:, None] * stride0_6 + offsets9[None, :], v23, offsets9[None, :] < n1_6)


SPEC = "fe61ccb6:eJzFls9z20QUx6XWpb_b9PcN3DIMN7CTNAQuNRemJ07l0ovYSCtLE_2aXSnOcGnSXugFrHUwwwwHaGQ7TtNJ6XDhJlYHLmQmf0H-Aw78BeWtZcl2HJNkpgw-2Ov9-fZ9P-_te_rgwWdfPHx4TpYWMXGwJUmfv__X399tGqb3SVVf_vhu6WnXCWylhohHC5uiSX1UxTR-iR20YGFF9xQ9oKbrJL9Q5Ji--RVW3CVMdMut8ZaGF4JqvFVDS5gqHiYKDuJfbeQTc1kxHeoTxXGdRc20p14hC1YouhVQQ9Gw4xI7fkFVA2sBnGKYjh83Tsjyzo8nGvW15obqwmrk-CGTWKR7M9OsWKyvtpaQFeD10gellXpzXXdJyG7mw6H0TYsgp4ob0km5Dat9U-WbYBQ1qY8dn78ggeObNhZXJD7fGvzFXrIROMIIrA33ux4f9skry3U9JXCIa1mKjlTfJfFvmknTqyFVVezA8k1lIdB1THhHt5APJ_Nt4V6Felg1kQUO5FtikfCuZao276iIEBNr0mpbmKKU1tpURRYicrJuzkyHDcZkJlp1diK_7VozslykhewkexbMC-_sSXc6NWL2TmyBibgU935mogVEccsG1eiaBJ8ILUPrNXy6QkkDfFaK82b5dcslGiZMkjvUQ6rpVOWOhzRNNFrUMHW_0KbYobgsp7-l162eR3cKdzp4WbiasuLtDqhvapiy3T1YBvfqHb5T-HQ7829_brI9cHhvRbJVgx_F1XWKfcoHyrRVwzVVzCMN-QjYg7Nb4KYq5t3AAc9WHZjUcR1FXDh3K-8gSgMbU77tG8QNqoYitquCQu3-xhFxa5S3sFbF5ahGkPdCdW0vgCHFRnSRRz0-n3RTA0tKOVNod68nUeSUB323e13ry0r5h3ZKAgi0c-EPnlqcJHFcb0Yw1WLsKuvo3jyedZZYpciuDaGeWS-vhI3692I-hWAosGdmuR7KK8D_M1MP2ZnhDcLC45aDlwR6GVIrrFEPM1ROjU7ek97bB0xKSg8aeQBMMQdGHgCz-_uAmHgyMVMpMdI-YuSUGCnn5dGXOS9ehsvORz_B6YfiwkdwSSbhQm3weIpLMsAlGcMlORYupUgAMopL8nLkr4J8KQUo0k3L4i3XNzD5ufQ4ckrKdEbNo4ya6YyaTKsdt8JT6zkHdMJTjTrLFH1rWNEDMoA8ngGKeQaQJ2UAebKe0hH1rNzL9bw3HP6X4_9Az38N_8l6JgeFf0u1kH1w_D8WYT6TCXYvE2xmTLAPM8H6sZ5qdXok-t4aj75jiDUcfVJfLVk6JPpKcqbaWPRVcrXkP78dkuvd3WPKNcjWyZuWa3L49RP3eCTyobhLOuJbBOMTEXizeeDxLIPnXRXel3Z2TNpFb1ja8HS_Crk4ou2ZgwoR8Bb0BbD9kYuS_7EUWRFVx9l-1XFu5JVqdgimBvJwyM4PBoqV8Jx4lTpwNxsECNmFEZ-cX80xXamHF7KguNQ7IhS56-2Dq5f4sMol3Tccp1_eR_8-6sNiBn04lKGO_d5MLEqSN1KUHAj0KrB5N2NTOPB2VlyIF6L5HC97yNEUqLtpyC73XMzkYnhpFRxoUhCg2V0g4P-0qJhKJ0AFfVko2C81rgwK6ynoZhevNDc111dEiGBQ7no-zk5e_RqO93yjsm4ZNMLTdvklNBTQY5ECjMSllK8TMTRrz3TFUG8X3iV58zkwGwCzyAefdHUwAS7sG1wU-iBnyG4Mzrt2HQwKb2SW3hIj5Tlh6c3VDXCmI9SPYSXI6hJcD2_tSe9kdCVZsu1h1Sj2qWrIEx7DM4cWN_vL4T5ohUExPJ-n1_t91BpHIS052ks4qRA-lLANagBBoCY_LIMOSt-5LEneh_dvblbkzbxrPnsS5zI2e8LsnL2eDNW-9X8AVeZwuw=="
