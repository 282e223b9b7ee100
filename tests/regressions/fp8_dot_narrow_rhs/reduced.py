import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp8e5", "x_1": "*fp8e5", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :])
    v1 = tl.load(x_1 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :])
    v2 = tl.dot(v0, v1)
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :], v2)


SPEC = "a8d432fb:eJzV0D-O00AUBvDxiiKi4gCIMySLkNBWW3GCpdnGevE826O1Z6x5MySiAhpEhePASkh0a8cJf7RwA2tS03AArhLGyW4ESDQ0QDWfPTP-_H4vTk4ePDw9vRmwM9QSM8a-vrzz9vUyshyORsPh85W0eTgBXdCNd30kAwlSt-xzZIC6Noep1Jh0n1DCOMMwLsLYklBy_ZlACiMeY6geoY4zNXENx7FNunkQBGxevjqvMwV8VrGqiYv7eK86Pi6_sdvtRAtjULom9zdpzhirYerDZrNZ9d9KQSbDbh9HXaM0R12xoKUCIiGToC2Acx9YQ6mIDVsQSsJRsFuHQeMn0Ya1OPVFhnxzS0YLjj72m1hsey-1lUbkGF6dc_sXV6fdh4lfQhXHhH57EaVKROhqDgYayiHLmgx0gm5lJWQikchdC0Q293cvTaqVTdJQSIMJardI-8RdrdWE3MdI5YX1z2EOdObqfrN7ejENh28WYxvHqHdsX24xt-tar7uuvFYN9qqDv6Y62KsO_nnV0S-qBz-rXnBlZtVBVcfF3UM_mXd5thJ5oTEShN17iCKb2wyM_4Un5bmfVmksZwc_0K__d3red_0J_ZJST5v59Fv-w2v-LbDXX-_qtvrldyBKDz0="
