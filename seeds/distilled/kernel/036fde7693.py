import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "stride0_2": "i32", "x_2": "*fp16", "stop_3": "i32", "x_4": "*i1", "n0_5": "i32", "x_5": "*i32", "x_6": "tensordesc<i8[1, 32]>", "n0_7": "i32", "n1_7": "i32", "x_7": "*fp16", "x_8": "*fp16", "stride0_9": "i32", "stride1_9": "i32", "x_9": "*i8", "x_10": "tensordesc<i8[1, 32]>"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.pointer_range": 32}, "stride1_9": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, stride0_2, x_2, stop_3, x_4, n0_5, x_5, x_6, n0_7, n1_7, x_7, x_8, stride0_9, stride1_9, x_9, x_10):
    v0 = tl.load(x_0 + tl.program_id(0) * 512 + tl.arange(0, 32)[:, None] * 16 + tl.arange(0, 16)[None, :])
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = (tl.arange(0, 16)).to(tl.int64)
    offsets1 = (tl.arange(0, 32)).to(tl.int64)
    v1 = tl.load(x_1 + tl.program_id(0) * 512 + offsets0[:, None] * 32 + offsets1[None, :])
    offsets2 = tl.program_id(0) * 32 + tl.arange(0, 32)
    offsets3 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v2 = tl.load(x_2 + offsets2[:, None] * stride0_2 + offsets3[None, :], offsets3[None, :] < 127, 3.0, volatile=True)
    v3 = tl.dot(v0, v1, v2, out_dtype=tl.float16)
    v4 = tl.where((v3 > -1.0) & (v3 < 128.0), v3, 0.0).to(tl.uint8)
    v8 = v4
    for i5 in range(0, stop_3, 1):
        index4 = tl.program_id(0) * 32 + tl.arange(0, 32) + 16
        v7 = tl.broadcast_to(index4[:, None].to(tl.uint8), [32, 32])
        v8 = v7
    v9 = v8.to(tl.int8)
    v10 = tl.load(x_4)
    v11 = tl.full([], 1, tl.int1)
    v12 = tl.join(v10, v11)
    v14, v13 = tl.split(v12)
    if v13:
        v15 = tl.load(x_5 + 4 + tl.arange(0, 32) * 2, tl.arange(0, 32) < n0_5, -1, cache_modifier=".ca")
        v16 = x_6.gather(tl.program_id(1) * 32 + (v15 & 31), tl.program_id(0) * 32)
        v19 = v16
    else:
        index5 = (tl.arange(0, 32)) // 4
        v17 = tl.broadcast_to(index5[:, None].to(tl.int8), [32, 32])
        offsets6 = (tl.arange(0, 2)) % n1_7
        v18 = tl.load(x_7 + tl.program_id(1) + tl.arange(0, 2)[:, None] + offsets6[None, :], tl.arange(0, 2)[:, None] < n0_7, 0.0)
        offsets7 = tl.program_id(1) * 2 + tl.arange(0, 2)
        offsets8 = tl.program_id(0) * 2 + tl.arange(0, 2)
        tl.atomic_add(x_8 + 16 + offsets7[:, None] * 4 + offsets8[None, :], v18, sem="acq_rel")
        v19 = v17
    v20 = tl.load(x_9 + tl.program_id(0) * 1984 + tl.program_id(1) * 3968 + tl.arange(0, 32)[:, None, None] * stride0_9 + tl.arange(0, 32)[None, :, None] * stride1_9 + tl.arange(0, 2)[None, None, :], (tl.arange(0, 32)[None, :, None] < 31) & (tl.arange(0, 2)[None, None, :] < 2), -1)
    v22, v21 = tl.split(v20)
    v23 = v19 >> (v21 & 7)
    v24 = v9 % tl.where((v23 == 0) | (v23 == -1), 64, v23)
    x_10.scatter(v24, tl.program_id(1) * 32 + (tl.arange(0, 32) * 5 & 31), tl.program_id(0) * 32)


SPEC = "c87e3d51:eJzNV01v3EQYHpst_eCjC21pT3TFxxG0m9I25ZQTvwAuXEYTe7w7xF_M2EnohaQVBy7V2guVOJLsZtM2VWmFhLi59jlSzwj1J_APUHnH9ng_shua0gOKlB2PP96Z53mf533n-88__-yLL788paEVyl1qI_TXZnr-x3sd5n_attZbC5ebt-64oYPXCPfFibtyKALSpiLZlWMjICL5hbpk2abY8rEVCua52UNBXBaw6xR7q5RbtreWDEy6HLaTvTWySgX2Kcc0TH51SMDZOmauCDh2PXfFZE4yWPGJsZI8Ija8iC07FB1sUtfjTnJfGB1qhhCsw9wgubfW9rERYsczafJr_pXQoW5AAlhFMfub5cNicMdz4I_7HWZgg4hAJD1d1_b__qPX_RO9dbtve8SMYhT3Lb91JW7Uu0_Ru8M1zoKAuumAezZt9peJoPmwlQwc2JjoIYT6ZB0Gz549uyO32iFuu5lUQ3jQ4yblMdKGAjbF3LY29IlpwgANRIdZAdoR1BW0pRW_TW0A-PIADek6hA4ErGUI22ImFXFd3qS-6O3rEPkBD92AORSXT2bVRPl8urcGP9izLEEDke4YHY8ZNO2bJCC7vieAoVU6sAlv0_RO6BKbtV1qZkMiBKAo0gdBh3thuwP0BLRNebojQadm2ufemkjvG57jh3CNHSJW0n7OyOb2Om7-tLMcWhblOZj7NZRW0dIsSboKba1Eu974_6Bdb1RoNw5FOz0c7WwC7b7F3BLpbIR0qpDOXhTp1gGk80hZOoayrnJaovzeFMqoQFgrEW40SoSRNhvhJ4-PDDGahnjp2wpipCB-HoCzyXTeDd0SpAmowWcg6oGsTp83qwfUbNNWXwI9C_bdVc8Gd7EpAG3b6cALOpT_fOnGnWKRTbzww44wCIRH2Ta7tAAkLUySdDFJizVmuRa2TS-I4lcqkgB6ffMeMYzQCSESbHsDqJSWFcW1eCtchGeiVzZgctvyeBSfUHO1WwMOFNEe0gF6aYFGehd8VjAh8Uzvj-AEOtK90SX1x688PxtBO274j2zP83HoQsbY2CJG4PHkd5OJwqZhxRhWHDBcbDYdWrB8mWkPZO3AwqcGAzKu03RPviQLhs0MJx0ahHNGTbS5I4PjSwpAPQcw6sXxsViOuvGraq-3B8w16XoUHy9nut9B3jKBdorsqN9d_gb73Gtz4mRDTn1KAqEpoje60XEF6cl4i-WfPCEhLSVzCiZbXZDLhSm5JPMNqdBFd64qplTQVRrozlfAAUPPDjH0gXCAiPkeczDv57rKJyphAQUtLT5cWMqu4UGNJS4A91qB0eZgldgh_bkl0fvKY24Uvy7vRHp86jUJ6UD4Ngvi-I38-fjN_Cd6fXNPUPiYiS3GRSBzfItZUXxG0fHGjYFLV2UaqfTYiHvdWDF0Os-ISFpa4_k5GllavaArQoovfYqv2mSBqCneoqoaR_oRmEvneFf28r2rOde7tj82yLhtbX3UutF3m_iyUlw9LS3rssoAef3BhF89hN0YnPmgftwm8jNRXFesnZaS8WS3BZxO8aIVvKDpUqOhMV6ePB6r5i9cxL9dqirM0liFma-XPZsSGQDLFaEcTLAN-I9JgLYhev865Z7UxpWRNhZzKy_V0YOgECzWGkk3qve6vcqi3irBmbIoNGZRqbKo2siiVKa_XVYGXYdcf392rhe90mH5ro1g1f57k6RpFb5aha_20lRwZCebq4KymK9x4s90u4ki3rwpxXBViUHLxdB3W9NTkAVXJ0q6PuGRd0ngOXDKAEi70dtP0UXFWTZTB7o-SwdHamrrs_mqV3zVahVftUM6riMdIIZlQX-R88Ou6AB6NoymWNkW1BkS42vMqT0QhufTvCAtTsDdyFTs_DQRVae3s1JpYCxSKR_OP078u1rG0B8JZwEVRABR-r8oZ6FiQjEzpaBe46KuKOnplUftH0_2T2-8tE54TEf_sRPOhwtzC0syVVVuVt3wtclmrpxvjeaXVJd8bcJYkZJUXnNUD3GutNL4HVVwzh7sI-7lTGDO2h1oU86rV86cy3tmx4NEuaAmT57f3JX9jAkQLMHtR2PFDdYH-cO70YWn6PyBojZbzLOL2omXUdMWn6emjfcPkzWtkhyIpxgd2-zDAbI5DvubKFOlvgcBVT3r_gNodfZV"
