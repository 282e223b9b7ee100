import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32", "x_2": "tensordesc<fp32[64, 64]>", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.full([1], 0, tl.int32)
    v8 = v0
    for i1 in range(0, 2, 1):
        v3 = tl.full([1], 0, tl.int32)
        v7 = v3
        for i4 in tl.range(0, 2, 1, disable_licm=True):
            v6 = tl.load(x_0 + tl.arange(0, 1))
            v7 = v6
        tl.store(x_1 + i1 + tl.arange(0, 1), v8)
        v8 = v7
    v9 = tl.full([64, 8], 0.0, tl.float32)
    v16 = v9
    for i10 in tl.range(0, 2, 1, warp_specialize=True):
        v12 = x_2.load([0, 0])
        v13 = v12.to(tl.float16)
        v14 = tl.full([64, 8], 0.0, tl.float16)
        v15 = tl.dot(v13, v14)
        v16 = v15
    tl.store(x_3 + tl.arange(0, 64)[:, None] * 8 + tl.arange(0, 8)[None, :], v16)


SPEC = "384ad8d8:eJzNlc9v2zYUxym3a9OuP3Lbpd2fMDhJMWA7BRuwv6C99EIw1JNFVBIFkqqDnJJjMWyw5MRAj4MtK-lSpC0GDL0J9Hn_Qv6LnbdH23JcZF6BtQMqA9aTKPLxfd73Kz17-PCHR48f3_TIE1AJRIR8__a7P48qnvns22_aP54kWUy7TKX66gsXasM6oOtjF3PDdF3FbDdR0KlfQcJ2IqBBSoNMC5lMXmuWCCP2gMqnoIJIdm3pw07WqU80D8F_4Ka9mU9TEETADQ3MXv2bSLRRWQyJYQZXorH0of49SHFBGsoYfyoNBaecaaPrvud5pN87GhxziRNZYvKCFEOxtZl7vYPyKYsy-KW93xsMA6nyYm0-lJOfSsWSDvRJyxtrl4rbFykoLbTB1PalyhIjYnBFK2NPLy4hXb6SqV1m8yaSMqVZomQU0YBxI1X91heaRUiAMs5pnEVG0J0sCEDZKoiYwXz2zGGmOgUuWITU7Kmb5NhEgse24kwpAT7Zz_tF4U2L6BWteTH95eKvrC7-elP8lZ__oXijBN7LIqY-XRCTd0FcnYP4rClsMIok8_PiWgPhnHxZdZWYLl3iXmCrnp4e1GWMwtRHxB0jtovhX-44cXINEUS7LqXyQeWk0injIul4Vcp8HwNS6lAEhow1JBraXjlFQyrYdcR07lWoYOEDRqXDNM9y1sCaP2fPLuhNH7enXTxRGQQacHjMQyk42JHPDCt1jOhK7E4H7EmWIJxOAr6t0CE7TMNCIrZiWqN9cHkTKpl1QioSAx2EPA5d5NuRkl1tX3IZpxle05jpJ3bkBuuD4S5tPx_PuuIYenaWeTKp615-bYAFSQW9vHVO7jdkJzOyI7ePGdbDBdXD_w2qy-F9GFPfpfo4TI91iMwijFZy3Vjm2prMss-4Xl928I1iFKRbm8X2WuPhYfurCxevL4bzG5_2S2zyby-xm3Pvfr4o53Bwhg3jSqSYkM6MfKsZ3UYrf-EaE0ptJpc8_R7VLcKN-j3C2_BWCBC30Ciw2F6SIFlt08s6Oo2AuZzUbZIMcQejPVDSqWOzUce04D_WycJ4fUyNKfG_7g1G7rOXF7cdl42v8V5-6-AYJZm4ZWsUyZKQ7jQPXRKSL3H47oJ8cfvOwa_Y1wz7ygzKfL-X311Yff2c3Luw-pR0vwHdX8l5ZvSCeP8d-NoC-NoceP-DX6OrLP8xDL71bgtbZNnjvb8Bzocqcw=="
