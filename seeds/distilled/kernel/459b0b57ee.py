import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<i64[512]>", "n0_2": "i32", "x_2": "*i64", "x_3": "*i64"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_steps(a, a2, b, b2):
    return a * b, a2 * b + b2


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2, x_3):
    address0 = x_2 + tl.arange(0, 512)
    for i0 in range(4, stop_0, -2):
        v1 = x_1.load([tl.program_id(0) * 512 + i0 * 1536])
        v2 = v1 >> 1
        v3 = v2 // 16
        tl.assume(n0_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v4 = tl.load(address0, tl.arange(0, 512) < n0_2, v1, cache_modifier=".cg")
        v5 = tl.associative_scan((v3, v4), 0, combine_steps)[1]
        offsets1 = i0 * 512 + tl.arange(0, 512)
        tl.store(x_3 + tl.program_id(0) * 2576 + offsets1, v5)


SPEC = "46778933:eJyVk8-P20QUxyc_ymEv7AluFeIPQGG3Qirc-QvKpZfRxH62R7FnrJnxJvRE9wYSUpyUSJxjx7ttlkBVCXGz7HMO_AN75V_gQsMbZ7PZQCuKI8Uznh_f976f97599OjLrx4_PmqRASgBISEPP3z_zx-eBzz-3PdGDx-cfH8pkogOmYp197kdasN80O2fQbB-CNSLqZdoLkX9i2aCG_4EqDwD5YVyWOUu9BO_XA7ZGWgag6KQdF9FzCg-olxoo6iQYuDy6KN8EDNnUL5kIR6kXpjogLogpIrKK-0E4CYoFnBhyhdDP6ZOQiPpQvmquSWJQBhmMIrt11-9GIOhgYzwp-KAO9Rh2uhy2mm11l_8MR2ns7kn1Xj8Xa6Y8GHa3by-UokwPAKboTLVcj-VcX2RCCsObnXHhPJlKGVME6FkGFKPOUaq8jeX620SzHFolISG037ieaCqwguZMSCqlfWT6hgczkJ0rFraQ9bOkDtR9XRhNWnv2UI7LGRqU8_56Uk6TSdkYkfj2WzlgnYUj1GRhpK56aSFS589SNdtMr4mHxTSpq9NXQwVbzRzDBJ6pHmdkjxCSPoZ7iZk_R7J2AhnZLMhlxZegJ70ykIjEi78VhEz18UByXXAPUMWGoSGXitvnCIFjFDA6HR9nxRIg2NsqV2EGO_EZ-EEkjtQZS4zLPO4gByz8qG2UfaZxoHDlOLo7jIEZqWoDYjMUTh7Ako-nY_opz8utj7aPFGqam6qq6nVTVs283I8-6kJkSruB4b2v04n7Vtf0tZ5EXIDioWtC-nRhnz1zXj2AotVKpefNQc6-wPt2wPHBweyreXdO1dfk4__YXW5tbq8sdoasbV5g8_e5t9fd3IUB5WS_2945683Gr7a1e7Nxnq1L-Zmd7Uc4otKz9NgdHVb3fUBqlxHWMk3rC4TgbXqC4S0w1btsNUF0xqbEIVMoGTiB9Re52PNL27aJlNyqKscXB96WcT04MqRUZzgErWzKrP75p84PlINw7qw_5QZcp6JHj3ZdQImXNkOwHI4OSgH_L6Ntq5KrIIVbhdUgZMoBcKBdHLvltWk0z1HEFyTQgFS0A1SdE8qGKf3rsn9Hch6CzKzuR72je2a9h7n3a55K8zj_4J59O_uWR8dvwvO-hDnIUTXyr0DxGoHsXorxAsdoOUhjt5Er7RdenrYpb16q99gGY__BpuI1uE="
