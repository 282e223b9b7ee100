import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "n0_2": "i32", "n1_2": "i32", "x_2": "*fp16", "y_2": "*fp16", "x_3": "*i1", "stride0_4": "i32", "x_4": "*fp16", "y_4": "*fp16", "x_5": "tensordesc<fp16[1, 32, 16]>", "stride0_6": "i32", "n1_6": "i32", "x_6": "*fp16", "x_7": "tensordesc<fp16[16, 16]>", "y_7": "tensordesc<fp16[16, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "y_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "stride0_6": {"tt.divisibility": 16}, "n1_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, n0_2, n1_2, x_2, y_2, x_3, stride0_4, x_4, y_4, x_5, stride0_6, n1_6, x_6, x_7, y_7):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, flatten=True, warp_specialize=True):
        address0 = x_1 + i0 * 256
        for i1 in tl.range(0, stop_0, 1, num_stages=2, loop_unroll_factor=2, disable_licm=True):
            v2 = tl.load(address0 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
            v3 = tl.full([], 0, tl.int32)
            v4 = tl.broadcast_to(v3, [64])
            v5 = tl.sum(v4, 0)
            v6 = v5.to(tl.int1)
            if v6:
                address1 = tl.make_tensor_descriptor(x_2 + 128, [n0_2, n1_2], [192, 1], [16, 16])
            else:
                address1 = tl.make_tensor_descriptor(y_2 + 128, [n0_2, n1_2], [192, 1], [16, 16])
            v7 = address1.load([0, tl.program_id(0) * 16 + i0 * 48])
            v8 = v2.to(tl.float16)
            v9 = v8 + v7
            v10 = tl.load(x_3 + i0 + i1 * 4, cache_modifier=".cg")
            if v10:
                address2 = tl.make_tensor_descriptor(x_4, [80, 32], [stride0_4, 1], [16, 32])
            else:
                address2 = tl.make_tensor_descriptor(y_4, [80, 32], [stride0_4, 1], [16, 32])
            v11 = address2.load([i1 * 16, 0])
            v12 = tl.reshape(x_5.load([0, i1 * 32, i0 * 16]), [32, 16])
            v13 = tl.dot(v11, v12, out_dtype=tl.float16)
            offsets3 = (tl.arange(0, 16)) % n1_6
            v14 = tl.load(x_6 + 480 + tl.program_id(0) * 528 + i1 * 1584 + tl.arange(0, 16)[:, None] * stride0_6 + offsets3[None, :])
            v15 = v13 + v14
            v16 = v9 + v15
            v17 = tl.full([], 0, tl.int1)
            if v17:
                address4 = x_7
            else:
                address4 = y_7
            address4.store([i0 * 16 + i1 * 64, tl.program_id(0) * 16], v16)
            address0 = address0 + 1024


SPEC = "f58d54cc:eJytVstr3EYYHzl23onXkEspFJdefCq7tuNCTz61p0IP6SWXYSyNdkX0YkbK2j7ZfUBDW9DuNobe2q725To4DYXSmxhBoeD9D0rIn9D_wP1GWmlX9m6wm64PGs9IM9_3e3zzPXnw4KPPHj68qaBHlNnUROjPj_8KnvZVXyMfVsrlbwe2b-E6YS6fP5RD7pEq5UpfjlWP8KhnkW2b0Wr0nNpky6RYd7Huc8Ox4185sQ3P2KXYeUyZbjp10dHoll-N2qqpRgOu1qi2Lr99MfqWUd2kqod1bzf6zbC5x3yL2h7xYDtsORqNftdd2BXXHAv-mFszVKwS7vGodUVRht980goaB23dYUHwpMOIXaUtNK8cupRxg3uwVXzEfNszLAqZOK6YzOmF6Tgu9m3mmCbWieo5LPpDMzgxIXJMVBVbvukZeMvXdcpETzeJB1vGxxIezF2qGsSEbOMj-ZFMxzRUS-w1Wo0maraNtdU8tu-y2BaUQ48ZMPZNwsREnOLZOE7CPDERNnVFIYm479s1w_aoNpnO3JR05i6QjjibjiikE-935Zm4_H2XqwSCXohlZjJHJc3xb7R0EJoO0RrNuWaou2urzVIpeIne7dWZkZzQgZBoOUoea-EW4TQZrqdDC8TCnyL5C8k2DE_lbyAlVAOgylE-rEQdh2mUNZHS4y5RDbuq9FyiaTBAHV4zdA91ObU5rSjps6x0EjhRj25LlDmE1gOVGRqFoVykbnL2UEHDeXScwTx6Oz4e4558I47q8MCOrnPqcdFVa46hUhFqxCMgdTixAxBVqRj4NoBZtYGjHkhZJhr3VMKYQbW4RzgHnXNx7NWY41drWLJZBVK6I15D5tS5eKY6luvD_9gi_JEI5WK0397GlR-6KYsJ3MN7SKSHx3EUBQd91QEnEdtrNK-kFAX7ncfE9OlP5b3gYLDFgCxpokZzPllvbDau7MHKIaOar0KyvtVoLowUPP9VHxSEJTNi8IhSF2uGxQVQZXDUVX1QhyV6fMd27B0rgl3CdOurzZ-NStBYkBsfA3QqM1yQJE6Vck0qpbIBdDSuvkTLEqOawz1xRjNKqpn0sR6NtFJCqDzSinJ6qkxoRRlrBc2SSGm6RE72co0snkS5SE6iCZWgSyskt2o80ko8SJ-YeCiRTagbdqaarpzAOx1uAeS9ZA7viGP4AkLFWzu4XqOM5ooSRyYlMrOEHdSGPMNdypwvQ7uMVzPDLgpJZGhXxlMnUTIHSlqdUFJlY3grEkk8UkjtnSmraWipzkZEXx9TObffBz3bMiSphDbg3mjeyNeb16_tF5SSauFmohSoGG-_UcVIa0MwszKcqQRBRnEw5leZf6MKENrE5rMLgMgKgJhdAKZZvv2-WpWuX8vYALjuieSwlIjz9rqVYb7cuPkae40ATh_raALY0hhYNL0Un8NZuWAF_nQ5N9fK5bwVz_CWmOWtVK3_r7m-GKTRlPF6ZqeVeOSm9aJfbn894Rew0-uWp7F4e8TisrxO38pIjKeTqJwjsbSck6hclMSLXqMnP27mLG4WWCzeiZMEnPdBAWIlh1iK_X4RqxWUY9VqKXB6C6Y2lZayXALo2poDhejOuNDcur3_C3Q8PnQ8xAOfjYvN3fwlwPS9M1COK03miUu3KGh2i1Kaju1piu1QeTWtSXmVgTucK8k-5Wr5jW2SUtN3HQ7N-uPXdCwXKVjFjqVDtSqthHVG3KnNy9g8G5l5XsXZ9ZRPlTI_bRRF8M4_Io869Ux6wyyOib9zt3DDpOul8fqNxcL6RKu0lN5Ck53S8wlHQpvDaNAsLclr6qwT40K3gopOBNpKm3m3gqY78fp_duJQ2VyZUVDPl0XlfKealcVk7tJl8XNg6YMiS6sozrrRVhIdRAXQywJ4wTcD-P0L8nVupg=="
