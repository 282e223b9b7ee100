import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "stop_2": "i32", "x_3": "*fp16", "x_4": "*i1", "x_5": "*u16", "x_6": "*i32", "n0_7": "i32", "x_7": "*fp32", "x_8": "tensordesc<i32[1, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, x_4, x_5, x_6, n0_7, x_7, x_8):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=1, flatten=True):
        v1 = tl.load(x_1 + i0)
        v5 = v1
        for i2 in tl.range(0, stop_2, 1, num_stages=2, loop_unroll_factor=2, flatten=True, warp_specialize=True):
            v4 = tl.load(x_3 + 4 + i2, volatile=True)
            v5 = v4
        v6 = v5.to(tl.uint16, bitcast=True)
        v11 = v6
        for i7 in tl.range(0, 1, 1, flatten=True, disable_licm=True):
            v9 = tl.load(x_4 + tl.program_id(0) + tl.program_id(1) * 2 + i7 * 4)
            v10 = tl.load(x_5 + tl.program_id(0) + i0 * 2 + i7 * 8, v9, 0)
            v11 = v10
        v12 = tl.load(x_6)
        v18, v19 = v12, v11
        for i13 in tl.range(tl.program_id(0), 1, tl.num_programs(0), num_stages=4, disable_licm=True):
            v16 = v19.to(tl.int32)
            v17 = tl.full([], 7, tl.uint16)
            v18, v19 = v16, v17
        index0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 1 + tl.arange(0, 1), 1), 1) + -1
        v20 = tl.broadcast_to(index0[:, None], [1, 16])
        v21 = tl.where((v5 > -32768.0) & (v5 < 32768.0), v5, 0.0).to(tl.int32)
        v22 = tl.broadcast_to(v21, [1])
        v23 = tl.reduce(v22, 0, combine_sum)
        v24 = tl.randn(v23, v20, 3)
        v25 = tl.full([16, 32], 3.0, tl.float32)
        tl.device_print("value", v19, hex=True)
        offsets1 = ((tl.arange(0, 1)) % n0_7).to(tl.int64)
        offsets2 = (tl.arange(0, 32)).to(tl.int64)
        v26 = tl.load(x_7 + 32 + i0 * 32 + offsets1[:, None] + offsets2[None, :] * -1)
        v27 = tl.dot(v24, v25, v26, input_precision="bf16x6")
        v28 = tl.where((v27 > -2147483648.0) & (v27 < 2147483648.0), v27, 0.0).to(tl.int32)
        x_8.store([tl.program_id(0), tl.program_id(1) * 32 + i0 * 64], v28)


SPEC = "aabf7469:eJy1l8tu3DYUhsnJJHUubZz7FYWBoNtiJk6doquu-gTpJhuBI1EzhHUDKXmmXdlBu2hQFJImNtBl6rnYjgOnQTfdCdSim-YNivQV-gbuoS7jmcROxk7iDWlJ5CH_852fnJ_u3fvm2_v3T2G0SLlDLYTOo38_W33SYt5XTbNTr9dqDzedwNbahHtiZkt1hU-aVCTPqEMaFtVMTzMDwVwn_V0Qh_nse6q5S5SblttO-gZtBM1ku02WqNA8yjUaJH_YxOesozFH-FxzXGfRYHbSX_SIvpg8JxYM1EwrEC3NoI7L7eSp0FvUCCBYizl-0q1U8Iv__uqG0dq66fIwfNjnxGnSLqriLYghmPCp46fbPHB8ZlNYseulG4GjRlNDju_iueW6nhY43LUszSS673L8p8FEvgqi65odWD7TGoFpUi6HpkV8mDzdUYJowqM6IxZsWW6rQUoPi-m2XBmomFrt0UDoxCK8mq6z-dtRN4pRrHrhP-jcWs9yiRHFOO6ZXn0hDF-iG8M2Z2p-2YcF0VqSNfW8me81iKB9G8QVjxD89UgHervw13e5QXk4FCAhc5p46BHDgA7qixYzfWh8wn00pB0ljIAPIQEGFSG8oF42G94p1So-Snf25Ms-ltttaDTXNAX1hRzoLZfpVPYM4pMNzxWQ-iXah802qdwMHJCl6YDaQ9fR1MLlUCecM_WECBHYMOGO3-Ju0GxpKi9NkPep7tpeADnSbCIWZS9L98p6R6v_OsgzkElVlaN4aZokYYZBFB8vhIzwLyUQM3gLFg_9ANYlx-CQT_d2B9LIMVaoJ6cgp7IPOZWjkJNOklOqhAqEbpcIzRQIxXElRyg-Vu63JKm6R9LNN5KUN3fGgFpFI6JWd9-E1GyOVDVHqnoQUtl8h2UqnWCqZzLnA_C0seRCJphFFVfzE1ydkVnMjKmoujZsMF8nwo_iE_F6oIQ-vrxcwna6eHRixBrGkDGYWZfvztzbPCp5d49KR6QtK6g-KqCayfcVl0ydjH9j9f2IyuHJqNrrvgtZU5rVKq4gVH2VLHkYt-oLG7TL0Urft1XdKZEC3aoyD5VK5VKFoqcKck6-RJ8erOmE5x9ZUzytpghVZt6qaTqlpmPlmpaapofWNH028a9GfJSr3Hf9FuWPa0rtL0q1laYzhdwyK-BTpeBncrTfer4mH-psRe-N1v2M8PDKjtG6MNIPJMIlrqNDNY7PF75wofCFM6d_ntrw0gM9rXpET5NTehoGT-vGHxdr_6Roz468Lbf12fx5dFbZ-obuwn2UOPD8XP5duNJfIlZAH99dDuPZc2t95hi0E8UXs2Exng1_BEyYQIM8b7tbje80j7tNTmAlnHqU-AIP8rtDCiGKsJeKsNlpstngAGn-4nL2IsLRJfVmi8OdVwftAjuKrxRjLv-wARJpik65uUipp8HdWchiHXoAQtsqlMqR4UTxVXUlyBYbX7m4MgAqHEMcm9zuteKb2blyx-vzn9fgm22DLgGGsCfYQhhdWFlv0U62kbywrpeTz0Ft3Tri3XVT_VhoAT01NOrCqKzqYowOqjtgjzqC1oq2vpvX4VxZh7CoshJjvLtXi3OHvZOMbn_pYW-80xRmQYfscbctZJ8aTTgF2px4-1bsg55T0-6WN0IsFRNQxHfHbjHzt_9eee16bLiQ5hujbHWvXrv-YNPjUETqh9ugYdYXOgtPoOoCqDrig9Pv0XqzoH0uuqGofAYK6Zx5ULCqqjkNo5sv0VW155Yr_LSkIM0pQDkFOKcAFwTgOfR1TgDCu3h_Ag403CLhIwBeMeC48kJRU6Qe-njMiCeN1VATFPl77exPty1KVNys2JAyyy_HzfJFBaX5DGnazYJmwUCoJAzD_wE8k9Bo"
