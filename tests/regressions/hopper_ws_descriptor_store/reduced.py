import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [128, 16], [16, 1], [128, 16])
    for i1 in tl.range(0, 4, 1, flatten=True, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.full([16, 16], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = v5
    tl.make_tensor_descriptor(x_1, [128, 16], [16, 1], [128, 16]).store([0, 0], v6)


SPEC = "c79af6bf:eJy9kr9vEzEUx300RYipEwN_BEoaCQn-AP6CsnSxnLt3FwuffbJ9TdQpnRASw_2ASMzJ9doSlMLGdvKtsDP1T2BiBztpm6COSHjxs57t932f73tzcPDi5eHhQw-9AsmBIRT9_PHrfe2nAXn-rPv6nKcxHhGZqM6FC5UmEajmzMW-JqqpYzLmEqLmEjgZMMBhgsNUUcHbz4pwqukxYHEEMmRiZKoABmnUlJ7noTIrp2e-4PZLrvMCFfMw6e8X3yZ72Ul1RFgKs-6T7iSbzkIh8-L-Jp-jt5UkPIISdbyLBKSiSgPX5pNMuaYxOJlSm8XmCMn2SSRmu5svTIgEp1wKxnBIfC1k8zWgijCrGRPfx3HKNMWDNAxBmjpkRNt67dKBwSoBnxJm-2wX7pGDwKgfm9onUlII0CQvi8IrZrS_nxX3Nn2U02UAypc0sRUxEyTIix2X7j1dYbhCj2vB8VAobeqRpK6oqaxK6DdVbKGqd8iuORnb6Ldd5w700JLpNrdhr6lVQnzKI69OSBDYAFVqSEONThVwBT1vvXe9aoUN1TB2NJXTUCstqRVZ7LksJOuKyxuU1zfNcsN2dd0sRnbDIgwV2PSpPxTUBzMPiCaVii3YihEZgXH9DYiCW1hmwYA4kdh1hWZW8vwYpDiZjXH3w-naghWi7w-QWf_Vtk2Tbc9S5xri3p1RCoRN724sKHY6Jx-tw6l1mGgrfJLlu9PLLVvstEjI8vtX6NEdM9q1C-WNCeX_8aD8ZwsCV-zagr-BO869Lc79fcu5XT9Ycc7-AMrX2Lc="
