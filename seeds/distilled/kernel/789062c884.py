import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "x_0": "*i32", "n0_1": "i32", "x_1": "*fp8e5b16", "stride0_2": "i32", "x_2": "*fp8e5b16", "stride0_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, n0_1, x_1, stride0_2, x_2, stride0_3, x_3):
    v0 = tl.full([64, 8], 0.0, tl.float32)
    v7 = v0
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    address5 = x_2 + 1544 + tl.program_id(0) * 1536 + offsets3[:, None] * stride0_2 + offsets4[None, :]
    for i1 in tl.range(0, 3, 1, flatten=True):
        offsets0 = (tl.arange(0, 64)).to(tl.int64)
        v3 = tl.load(x_0 + offsets0, offsets0 < n0_0, 1)
        offsets1 = (v3 & 63)
        offsets2 = i1 * 64 + tl.arange(0, 64)
        v4 = tl.load(x_1 + offsets1[:, None] * 192 + offsets2[None, :], offsets1[:, None] < n0_1, 0.0)
        v5 = tl.load(address5, volatile=True)
        v6 = tl.dot(v4, v5, v7)
        v7 = v6
        address5 = address5 + 64 * stride0_2
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 512, [64, 8], [stride0_3, 1], [1, 8]).scatter(v7, (tl.arange(0, 64) * 3 & 63), 0)


SPEC = "99cf99eb:eJyt1T9v4zYYBnAqzuWMToeiU7cWOHQr5BhXtJ08deh8XW4haImSiEikQFK20SW5224oYMlpgBsLW7aTOkgbFAW6qdSaAN0L5HPcdqUsS_alTg9p68GmQIl_np_4-uXTp1998-zZewY4wJxiH4A_f21__f2ZR8IvXWfwxRPz5SmNAthHPBS7Z0VTSORikf2EKer6GDohdCJBGFU_C0SJJN9iyHqYOz7rq9TG3cjNFn3UwwKGmEMcZb8ESHIygIQKySFl9MAmQXaJfP0EdPxIeNDGlPEgOxeWh-1Iz-IRKrNRwzCuP_lgNBydzC2mn0ZUxglIJk7Y3k86zeHztIf8CI_NT82j4cnYYTxOHtbdMfgu5Yi6eAQaxlQ_LYmlzvSiBBESU6nOeUQlCXCxRS7VYn2Jw80rFqrNJC59xkIYUc58HzrIkoxnv9lElBtClgWDyJcEdiPHwVzNHB9JPV9-UYQKRYgtgnwdm1oUDxWZ-sQK1MxCnBNsg6N4lCRGMibt_WGyU2_n-GTiM2THSWPZFXeGN-DjWZ-TYnCV6tVgM1v-tLM00CTiGOjPBA10643-nBZMng7E_OP3lHEb8xjMRIgsQl1jFiLb1g2QCo84EkwFpgKbRrrMBszwoIhMxIczjUhsLOKiC4flJBdVWKvb8ot1esu71aKvfyBzHIF19zyihTC286nlMWJhNbGRRPr10ZOmPuIuVqcR1TG5VN80YxR2kcB1RmqGhIgCPe6F9DiLXA8Ww7k67mk5sJpw1hcqxbaLzUmAxMG5xYIw0l2wuFKT5Ss2cYjvq5RJD_MfWi8m1ITm8VRYSK_hUBU5jwfQfDUtLYvrQ1WuUuVZNqxIdpO5E36On3RbnyWdTty4AY-3yxhrmU4tY6xlQN1sZaVRAox3ILWMO7CSzlVWcSVX2X8AU3eAzUMmdAnorczytZmqzPL7muWz4hsiCe6FZy7xWhVep8JrVXi10LUJVL3wXG0wPthkbOrz9dEtxUmxo1ISbJNc85nZfSQf3ZJ8U0pe7zVry6usWVu-riiv97ZhqtuY-R2Y6p8w1RbM-gDm78TMywO4DW7eY7okEh-_OC0XaML9yu11vnLb_7vb-4823JbHb2wz_Y-wV9fI0e6Dnec_6hIc6RKMpN750TDeO7nUGVichLpSQz2NBuXD-OEN-LDYl8eEVJVzvum8BB5VNXT0VgndPKj__nyuSZsr0tH1zv8n-lY9XfgYFYuDxWbAXHg6Xb-QXLUaa412pdGsNNqVxjJp_drl5dhLhuFfs-muig=="
