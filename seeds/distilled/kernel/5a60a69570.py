import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i1", "x_1": "*i1", "n0_2": "i32", "x_2": "*fp8e4b8", "y_2": "*fp8e4b8", "x_3": "*bf16", "x_4": "*u64", "x_5": "*u64", "n0_6": "i32", "x_6": "*fp8e4b8", "x_7": "*fp8e4b8", "x_8": "*i1", "x_9": "*bf16", "stop_10": "i32", "stop_11": "i32", "stop_12": "i32", "n0_13": "i32", "x_13": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "y_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16}, "x_13": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "waves_per_eu": 2, "schedule_hint": "attention"}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2, y_2, x_3, x_4, x_5, n0_6, x_6, x_7, x_8, x_9, stop_10, stop_11, stop_12, n0_13, x_13):
    v0 = tl.load(x_0 + tl.program_id(1))
    if v0:
        v1 = tl.load(x_1 + tl.program_id(1))
        if v1:
            address0 = x_2
        else:
            address0 = y_2
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 32 + tl.arange(0, 32), 32), 32)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 32 + tl.arange(0, 32), 32), 32)
        v2 = tl.load(address0 + offsets1, offsets2 < n0_2, 0.0)
        v3 = tl.load(x_3 + 16 + tl.program_id(1), cache_modifier=".cv")
        v4 = tl.load(x_4 + tl.program_id(1))
        tl.atomic_add(x_5 + tl.program_id(1), v4, scope="sys")
        v9, v10 = v2, v3
    else:
        v5 = tl.make_tensor_descriptor(x_6, [n0_6], [1], [32]).load([0])
        offsets3 = tl.program_id(1) * 32 + tl.arange(0, 32)
        v6 = tl.load(x_7 + 16 + offsets3 * 3, offsets3 < 129, v5)
        v7 = tl.load(x_8 + tl.program_id(1))
        v8 = tl.load(x_9 + 4 + tl.program_id(1), v7, 1.0)
        v9, v10 = v6, v8
    v11 = v9.to(tl.bfloat16)
    v16 = v11
    for i12 in tl.range(0, stop_10, 1, num_stages=4, warp_specialize=True):
        v14 = tl.full([32], 0.0, tl.bfloat16)
        v15 = v16 + v14
        v16 = v15
    v25 = v16
    for i17 in range(0, stop_11, 2):
        v23 = v25
        for i19 in range(0, stop_12, 1):
            v21 = v23.to(tl.int1)
            v22 = v21.to(tl.bfloat16)
            v23 = v22
        v24 = v25 + v23
        v25 = v24
    offsets4 = tl.program_id(1) * 32 + tl.arange(0, 32)
    tl.store(x_13 + offsets4, v25, offsets4 < n0_13)


SPEC = "b51cf59d:eJzNl0tv20YQxyk_8mwSN-8cWvjSayA5iZv0AxT9AOkll82KXEpESC6xS1p2Lnn0FKBoSSoR0GMjUrJdB06DXnoTltcGaG89uehn6AdwZ8WHKcUP2HEeF5FcLZezv5n5z86T27e__vbOnRMV5R5hNjEVRfz31_1nq03D-aqhL966UX2yYnsWamHm8KlVectd3CB88JLYuG4SpDtI97hB7eRXjm3DNe4TRBcI003aGsQaqXuNwVoLLxCOHMIQ8SZ-s7DLjEVk2NxlyKb2Pc2wBq-wCW8g3fR4E2nEpswavOBqk2gefKVp2O4Kdl1iu_CpdmWy8vrvb9p-pxOZFGtBqITPjZrvbyiX-i1myHkiZtQktaiOOYktsIi3FUWJ8CLcbG5uxpRphPl97mDVsBuVvoM1DW6UmDcN3YWLi5mr9Mmi_CaHiWCzRrgPfxAH1qoo68wDayyCsjlJMZDNFWstuCCq65y4XPTUJjVUIiINuzjmFmw4NjFrkGTFs7FpNGyiiT7m3LPg3XW3yajXaAImlzQIEy9UajmeSzRkYX5PRBLJ4FF3EVV_6tU9XScMEEyKdOFEDAZ-57mhh-HxsK87N8n1-s1gNjwRRnW9Nu8HyuPYJuAm0VcxYwbRKg_Dtv8s51n5CHiKcZ7JLjyXHcoh-BbIoSCtjSAt1k6pZogmSlyDyobyxRgpJac0m1NSNldkZjSx3agqKbBA2ZFYjxObk2pljFxwN0cXVHJ2yt6xOMZu2bPlZoFORjFZSa8Iu8quAdqTf6IlMJuoBjb7wwloKfmlmIKWxDosBuaj-hJqNQkjok_hASIn2dkZvdSgJGK0xUVMtAapRtIv23op0g3TFDF1Yfmfq99FdhXNPe1xFYM9d5OucW0O3DiXuzH31N1SenSXtvs_39eIqyezrDm8fJhJvTrzzvTl0PKhe1VdkClxLWc1RHFuh6SYCrve_PXDADXzAYRYvJ1qXM8RSQaFEicSzyp2qWWoCPbmB1MbyuWcTvJxl6k8Hd6CT5cTaxBzlTqky5e4BHVjBFRS5JxEFU5Mtv2nnXUwTGWG41KG0tCaLuntML5AUkBlXDEWaINtMJZ0d996O3sgvRV76G2KF1TMzjN0zSRY2oOk0UoXrIvuE0YfS2mbz6VtNpe2-XHpmhXDxUay8Ui5RE1vKJ_vq0T9-c94jZocV7FRZoWaBX88KqBN7gztjQK_WySWUJXCcO96IvZRT5K-_JUlUEbpl-OIX1faKWSRlCAf_RiPSu9J8W5ud_QswzmWnzePbihX3pJPJeUzlfKZemeaV07KA-BJXo48Dg9UQ2DZYaUmwd0aqaZHS7kbHjnWiVTM3SA8mcKD3D3-8KHf6eqUBeFMMXjyh5hBnpK2MlHpARPXUMUq9Fjc4HLT4sXWnoGXWNt6JE75iTpJIU9JqcWbemVS6iDPBm-ZSMcqaPHgd83gaaeGVRVZnukaKN2J6OvmsEMT67JbRJmoQz-YrMmXZLNoGqpVdByKFAn4QK2aq9uEkOoWtMPwk1De-eGpfLdhZ1ml0DBiG8Cczkf9R_ECNj3SrV6tSkIQKEF4pnjn1GngFpzJyF0pyM18n5ObnjgIJVFuhA-LktiDUi2nNJ3klD7NKJ3dopRu9VKx1bM_bhMkkAMw5sFahxow7w3F3JsBcy5DcX4LRZZFF6Q-A4nzMoeysYsFnwsyQi5mkXO5ePnsJTl-uQOSQhnxgysbymdjR7bdi-e_B-7vHrzD80asyW_uR_rzKrrMm-A0E-72qqSPYziw1K7lLnowjNYIeurRDuJBkhozLBf-_y-MR6c="
