import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "x_2": "*bf16", "x_3": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = x_0 + tl.arange(0, 256) * 1
    v1 = tl.load(v0)
    v2 = v1.to(tl.float16)
    v3 = v2.to(tl.bfloat16)
    tl.store(x_1 + tl.arange(0, 256) * 2, v3, tl.arange(0, 256) < 1021)
    v4 = tl.load(x_2 + tl.arange(0, 256))
    v5 = v4.to(tl.float16)
    v6 = tl.reduce(tl.cat(v2, v5, can_reorder=True), None, combine_sum)
    tl.store(x_3, v6, eviction_policy="evict_last")


SPEC = "82dd27cd:eJzFk01O3DAUx-0ZoFIP0EV7g64GKnXRA7T7im7YRJ7kJWOR2JHtMKNKlSiqVHWXBBWJJSKZDJQKeoPIWc-iF-AiFaI2YWCAFjaVuojy_D787N_7-8vq6ut3a2uPMVoHwSBEaO_D4puvEzfxyKvlld7nA5ZEzpCIWOJDa0pFApD1xNquIrKuIjJiAoL6BBjph-D4seMnknLW_JCEUUXfg8M3QPghH-rSg34S1NsY4-nb7na6u1PFnDIFIstRXj7v-8svsylG6adDJQiTMZfg6cIjihQ-ZVCGRATQHCSMhDRgJvZxf-T0dsf9xPdBFLZ-uof0RXKj6zrd-eaBABMD5kKW47yY9cjQ1tijAlylxxGR62azzXSncIlUWd7JCz--zMOb1_7uXH3H-kupuIA0656iZ9VQUKWANWVkbiy3EUIFGRnj_Pz8wDIYEBb0fp51Sy7MqTJUyZi4lAWdKiaeZwxcygH1FRpLYBJ6ZqmIUKiCkdlWyWzaPaukEtQDmXVMEOKLLsciYYpG4Fzm6SvHZbI-Gpqfw31fggmP3QGnLrRgzUxMr5asniNbESmTyNQeq4HgSTBw7KACEHo8sJanJ3JgsIfGKsELoFdYjN9dHsWJCTt2pQubW9spLd-c0qNfTdu5aeyYipATL8sXrvmmp-jpjKi-l2h9myee8UQP8cToiif-VzxlRMLwDs_mYZ6F4EOp_wpw5SZAjHTbSrcAW4Euzgl3wQr0RICXuOAIuIAEBvJSm5PmncWtienWN49F7JvDHbmcucRc2XyymVP30il6cp-62wGkd_jP9HyLezqDnv43Df-J8iFsUFc5oQFpeb-44m1p4Xm5pr8BM1RU6w=="
