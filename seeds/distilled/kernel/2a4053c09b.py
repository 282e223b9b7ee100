import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i8[1024]>"}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit
def kernel(x_0):
    index0 = tl.arange(0, 1024)
    v0 = index0.to(tl.int8)
    v1 = v0 // -2
    v2 = v1 * v0
    v3 = tl.associative_scan(v2, 0, combine_or)
    x_0.store([tl.program_id(0) * 1024], v3)


SPEC = "959b37a9:eJw9kDFu1UAQhscvIEWUOQBnMBIF4gCcIDRpVmt77LdivWvtrPMcqgBCiM72UyLRQmy_BIrQUFt2_Q5Aw1EIY0Wh-6X555v5_8_Hx69en5w8CeANOoMa4Pcv__RiF5eJfPksDD9dmzIXG-kKOrxZJHmZIT3eLTr2ksYhl5VxmI23aGSkUaSFSEtS1sw_SRrl1VsU9hRdqu1m7BKMymzcroJg__xoW19cdsokWDUttF_Vi2b_COqPV7JSBL1NU0IPN9GZKJzNnMynwWGB0lPQr5XxmEzn9eV3BluXqFMRnTVt8IBp4P2glUcn9d-dTYWTJsOZ_bu81F4Vms2rB3MbwDmPBoqlEdY17cF_zOrD_Tt8mkMQTn1ckrf5cvo2QYqdKrx1XIx1WDcHf-BosEasLfl52DjlPZq5c1ZjCF3ORdCWsQBMZQl3d9dLOWv-LhwHKmSsTBYMhUwSFtDRWqUeekJDGAYd1-88DFgx1VOzP4SBvFP8R7MMsWAkQB-vrYpxukqkl1w573ZaOs7_Q6NcwGK5Du--VSL80kdlmqLjwIyb7-3ztF3gTbB0MNb1P_RK7IM="
