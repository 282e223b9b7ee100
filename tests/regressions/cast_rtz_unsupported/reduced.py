import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*fp64", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0)
    v1 = v0.to(tl.float32, fp_downcast_rounding="rtz")
    tl.store(x_1, v1)


SPEC = "ba91e70c:eJzNkEFuFDEQRW0pKw7AOUKCEOIAnCBssrFq2uVuK912y2Uzo6zIBomdZ0aMxDrdaYJACVtWLfeGU-QSOcDgmUQoB2DBqr7q__pSvU8nJ2_fnZ4-4-wMncGasftfvw8-D0WQ8Ob14cdrExoxB9fSwbedJA8l0jg0sDAOy_EWDcxqFKoVKpC2ZvpJYLTX5yjse3SqtvPUS5yFclxzztk6rjddbUEuV2zVqfbVyxjv2PNh7rT3aFLf5DNaM8Y6WGSx3W576yS6OFALhTYlH1qQMgvWU6WVz8OD82zARS7wlIPeaYkUs4HtvuvGBeN1g-Ixk_4uHrPp-zwPYZUizPZVUVldYOokeOipgbrua3AlputgoNalQZkGIApNvr3xlbOhrIQ2Hkt06UdhmzZ4lKIBOktdlY3x4nIhDr9czYJS6Paf8_RQPU3jGDddAeSXK76jcnwUl-zia241u08vnT__EDf5H-swLvkTYNP_CEyiIfwnwF48AXZ8xKeH6j2w-Aeq4zpR"
