import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<u16[8]>", "x_2": "*u16", "x_3": "tensordesc<u16[8]>", "n0_4": "i32", "x_4": "*fp32", "x_5": "tensordesc<i32[4, 32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, n0_4, x_4, x_5):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=1, flatten=True):
        v1 = tl.program_id(1)
        v2 = x_1.load([tl.program_id(0) * 8])
        v6 = v2
        address0 = x_2 + tl.program_id(0) * 64
        for i3 in tl.range(0, 1, 1, flatten=True, disable_licm=True):
            v5 = tl.make_tensor_descriptor(address0, [64], [1], [8]).load([tl.program_id(1) * 8 + i0 * 16])
            v6 = v5
        v12, v13 = v1, v6
        for i7 in tl.range(tl.program_id(0), 1, tl.num_programs(0), num_stages=4, disable_licm=True):
            v10 = tl.program_id(0)
            v11 = x_3.load([tl.program_id(0) * 8 + tl.program_id(1) * 16 + i0 * 32])
            v12, v13 = v10, v11
        index1 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 4 + tl.arange(0, 4), 4), 4) + -4
        v14 = tl.broadcast_to(index1[:, None], [4, 16])
        v15 = tl.randn(v12, v14, 3)
        v16 = tl.full([16, 32], 3.0, tl.float32)
        tl.device_print("value", v13, hex=True)
        offsets2 = ((tl.arange(0, 4)) % n0_4).to(tl.int64)
        offsets3 = (tl.arange(0, 32)).to(tl.int64)
        v17 = tl.load(x_4 + 125 + i0 * 128 + offsets2[:, None] + offsets3[None, :] * -4)
        v18 = tl.dot(v15, v16, v17, input_precision="bf16x6")
        v19 = tl.where((v18 > -2147483648.0) & (v18 < 2147483648.0), v18, 0.0).to(tl.int32)
        x_5.store([tl.program_id(0) * 4, tl.program_id(1) * 32 + i0 * 64], v19)


SPEC = "775adf61:eJyllktv3DYQx0nHSbd5OkmBFmiBGOi92I3THHryqZ8gveRC0BK1S1giBVLybgMUsQP00KAoJG1soEAPBfZlOw6cBr30JkiHXuKv0M_Q3gNshyvty484ae0DCS05HP7nNzP84cGDr795-PAyRutMCeYi9Bn-9aPt5w3uf1V3WrVatfp0T4QeaVLl68q-meqA1plOXzJB11xGHJ84oeZS5L9pKnjAHzEiN5hyXNlMezZbC-vpQZNuME18pggL0989GijeIlzoQBEhxbrNvbS37lNrPX1FXdhIHDfUDWIzIZWXvtBWg9khHNbgIkjbCwv46O8_21G803GkiqKnPUVFnbXRIt6HMzTXARNBfqBCEXCPgcfSz3dDYXYzO5u9xStXSp-EQknXJQ61AqnwHzbXhRfUsogXugEna6HjMJUNHJcGYDw_NIIQ7TOLUxeunB2YTUYPl1tettU3Z5Lqs762qEvVYt7hK3fjdpygxMyiX3b2fSXrinqE23GCi6_RVpe2uMab0c6hzbSluA8OEVdSWLOQdMLa_bgS_YU-HkhBGlIH-aCpuHEo68ENWBWNhlo6GlbSngeR0M8qCCEwDDM0HA73THQaIFj1n4EGzbmo44FPbRsmqKcb3AlQXzOhWRX3QCYVoAFrGUV1fGcAIePgWmx-Yj5YhL--1ZDcYlnXpgHd9aUGCjZYD-5dZ5lxdY1qmFhUKQ76H7iMmsOIcQl14OjuI6bkVqdFaj_3C6XNVZezia08b8d3YhxX0mgU8zi5VKoRL_w0jj7GoDoNuJXtg5PwLQQPshkishdTIuBa2QwgzM_mcDkPkvT_Q5KPBUGbcTtJLhQIJIvji52CwMUpAp-OEciOIdA1YhcYFDSsFMO9koZtVEFLBQ7bQwT_Ux7S9-Zh9TgP26sGiMOxlOW6_HCq7Wh5ftCEgUjH0SzQ2dsAyscATfTK3wLQ3VmAXm_OEJSlaRRfHNGTJFdLsa-Vgib40o_vjFF-JimL_5GU7B1JwUBKO_mgdL5Sjh-OLzFfUy7P1RR0ak25MgXqk3NqyukwVZbQcgkTmocJvzdMj0_AhE5Ul572QMtjZLxTaVk5RkZhKc_a8eOisCSXr-z0uLBZK06uj7RLFpei7wv1-gWqb_bXviWlyPlAMZ_RQON-0VhykNhAZIs4uZF0HX9kIbl6fauvZChsfQEW7FoS2h4VQZwslWuWlqOt3gZ1Q9ZZ-aIKaw5stgE3hoPAbhRf2-o0WMtY7xZRuzk2vgxx-_xYuNK5FlBUg6INoEkbGM61ATSZwi6pbKYSjM6KHh5HrxhrwyKK342jCE6Nw5jgN9Mm8Xrz3KKQzRWFacPO39pf9kIBKVMXEP0TlSIbUK1DD0wfBg2IQb1BjMU6pF4Zs6yrZFNnPWbXoXQ2FfVfWNLzQ_iJeFSvZ93Rk-NJV1TJvUk3zwwdwNS9MVOjeBwt4NmOlZpeZUsI9K1JvNo3lm4-2fMV5Ll5MvXXnNr91v3nUBhCKAw0gMpowmxRDdtulxAux7c24evLmeyFwqNYFN8-LW3zubTFBQe4ZGBxGa2WTwE8xKczcE7i1vAZCZxUjgw3ZfBhfuYbAZ6FYOCsB8Kx-m6S98tJ8oIiRxWUFxbgWTA6dHQYCJVGUfQvxHGx_w=="
