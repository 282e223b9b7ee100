import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "x_1": "*bf16", "x_2": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, x_1, x_2):
    index0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16) + -1
    v0 = index0
    v1 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 912, [16, n1_0], [56, 1], [1, 32], padding_option="nan").gather((v0 & 15), 0)
    v2 = tl.sum(v1, None).to(tl.bfloat16)
    tl.assume(tl.program_id(0) >= 0)
    v3 = tl.load(x_1 + 4)
    limit1 = tl.abs(v3)
    v4 = tl.clamp(v2, -limit1, limit1, tl.PropagateNan.ALL).to(tl.bfloat16)
    tl.atomic_add(x_2 + tl.program_id(0), v4, sem="relaxed", scope="sys")


SPEC = "f04472cd:eJyllM1O20AUhceQqlJX7FqpG9hVXSVUqqo-QJ8ANmxGE_vaGWHPWHPHJLBqUauqO9uUSF3HjpMIRHkDy-6WV-BV0jEJVPwIFt14ruyZued-58g_trY-be_svLDILigBPiF_3h68OZ7YkcM-djbb36ciCmifqRBbs6ZEzTzActLUtmZYFgEbCAVe-RsE6_pA3ZC6EXIp6nNkgmt-AFTugXJ92a9yB7qRVx6tWNbF8fZRPBzmXDgwSFKSjvi7zWQt_paxAUcylq6LoOez7j4NlfQUC6pCQQhMozXucaHBqT_Hw3MH0FY81FJRj-keqCS10qzrdt6na-sJuSSvCyloT6Kuir7iWoOociV9aGddhpAHRhweEUJMX1PM5_NpI7fHhNcub8rOvMCQ2Vx4VhEyxzHFWo497moyRhAIHWuxtq3cMFKaFDAwrTSmaxsFasWNzvRD8xFCPLpYjQk5U5HQPAC63FnfvFjur076ZqELElhPIrGYuxrbPcltqDKHaTYJJRrMe5D7THlQnfjAGn20mYdkSvaxLponZZqMjPiRYOIwEx3a_jlGm5lTG3UDfzSg7V_jbuS6oK4AXjxfr25ur-uyjIczBU5kG4VRkKQrC85xYn2dMN-_alhf2VdOdwFC6vAAjdgItQwqY1bmS-Yk6eryXHxJXt7xpHzAj1wqB1R8zwCyMKC1AN66Bh5f446XsMl91NXjqG8DNo3B5sxf8K2nkWA-94TxoWBoQJihz3RPycjr0cYfD1R1assgjIxXNGC4W2WNceUXQ7hzi_Cz6vryumrw5rbPgjBJW0tC6crq4amJf8hMtoEa4-op7gcBGNV2E_8ZM2i5TQ2ROGldklfXPOvHM_4EU3InxPeYWv_J9E5oH4JaPQV1hBCYX4JvZnJytGUII9zHBvLmLcgr9b8QN5Tjv904NoM="
