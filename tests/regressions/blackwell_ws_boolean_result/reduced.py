import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([4], 0, tl.int1)
    v5 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [4], [1], [4])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = descriptor0.load([0])
        v4 = v3.to(tl.int1)
        v5 = v4
    tl.store(x_1 + tl.arange(0, 4), v5)


SPEC = "dabd02d6:eJylkr9u2zAQxqnGWfoERR-icJKtD9AnSJcsBE2dJCIUKZBUbGRypqJDAf1pDXRra8tyAgduu3UT6PfI3qdoSStu0jlc9FHHu_vuh3t_evrm7dnZ8wCdgxLAEfqif7_6tKJ5SF4fDYfvrkWe4jFRmR7ceKkNiUF3K6-pIbprUzIRCuLuOwgy4oCjDEe5ZlJsf2gimGGXgOUFqIjLsW1CGOVxVwdBgOqinq2oFK6kMGWFqm_sqBwUV80F4Tl8HU6L2TySqqwO-0iJPjSKiBhq9CxYuizDqL3JQGmmDQhjb1UuDEvBm1TGrh-ukD2-ycw-nuUnlzLDuVCScxwRaqTqfoVME-4cY0IpTnNuGB7lUQTKthEnxvWzG48F6wwoI9xNuV37JI-AM5ralhKlGIRoWtZVFVRzdnJcVM_6WarZJgRNFctcN8wlCcvqoFpE2cmxQ3CHXrRS4ERqY9uxYrt2jfMHJ12TOpj6I3JnQSZO_XHn2gNOHJth1-qMUCbioM1IGDqBGp2wyKClBqFhGDQ7OqiFiYemy0GrjWLOTelDkPW1N3tc98_s5oHf7rVdj90HyyjS4MJLmkhGwS5CYkijUwev4UTFYP0kI6LhHxC75kC8M-z9o7nzubgEJa_mEzz8vOwx71AMbF9pu-26YragRLs9Gdxvw8F0WpSDmfMsFRTl4R16uWe17SHVe0b1_4gaqUJQJXo6qvrJpELf6Z7UdS7cIsXCIWqJ1nnqcjcmUTKPE8yEgdit3zLxKrQrnThQ3KlbKtMsd_9wSvS5XfgHnYd5tIfpgA22fasdyuIvz__BHw=="
