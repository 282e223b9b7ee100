import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "tensordesc<i64[64]>", "x_1": "*i32", "x_2": "*i64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "maxnreg": 128, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, x_1, x_2):
    for i0 in tl.range(0, 5, 1, num_stages=2, flatten=True):
        address0 = x_2 + tl.program_id(2)
        for i1 in range(0, 4, 1):
            v2 = i0.to(tl.int64)
            v3 = x_0.load([i0 * 64 + i1 * 320])
            v4 = tl.umulhi(v2, v3)
            v5 = v2 // tl.where((v4 == 0) | (v4 == -1), 3, v4)
            v6 = tl.reduce(v5, 0, combine_sum)
            tl.atomic_add(x_1 + i0 * 2, i1)
            tl.atomic_and(address0, v6, sem="acq_rel")
            address0 = address0 + 2


SPEC = "c4d761b7:eJyllbtu3EYUhoeUZASuUqZJnSbFRhKCwJWqFKkdIHAzGA0PdwciZ-iZoXWp5CJFLgW5CytIkWqXolaQsYkRIHBHDFvrFfwqmzNc7SVGLkqyW8x9zvm__wz4zePHn3_55MnDgByBlpAQ8tXHX5y-qHkesUef9b6dyjylx0xnJrz2XWNZH0xTp-xEaui_Of8ZJDtMgMYZjXMjlHS_GCaFFWdA1TPQcaKOXRXBYd5vpoYPINrHc82ru2Ma4gS4pbE9a34V0lidpyAts3gTTVUEzW9xhhfSgUrxr7OB4JQzY00zCoPw9qePRkV5MY6VLorvKs1kH0ZkJ7jOQBthLF7lXupcWpGCz11bd7MeQrY5UpnbkBi-SpTKaC61ShIaM26Vbl5HwrAEFVHGOU3zxAp6mMcxaFfHCbMYr515WtRkwAVLkIK78Ye81kTw1J2Xo3JIhmOxt7tK_Ptl4tvBtdUC-3nCtPv_Ipr_KMLdR0SwEPHDxcT7UQ5DHH-6X5Tk_Ly4mEVguBYZBqSJYlE53OqWy4PiLfmgVt5QY9v6WIsuYIUZQq_pmt1Fs0e6Zp9UKRaSeUEIObgNDibsBAfz-ZyQqS-wAeLqBbXJGBeyH9QZiyLskMoMRGzJpQFpoBdUHThSw4nnacrb7XmN1SYwz9IvQtZFIOSSD5Tg4CYRs2wSCwkVmtGH1id9yAy4mjOtBUTuJgHmY1GfEhlj5MkZaPV8fEJ7P14umHrRtzvEdTe1buQDl0F50BQXlznCH4hyuH2HZhhueXZX-GaUjsSzcrizWtl-foUKZESF3MI91xqinKPjeVoOH9yR3_n6Co3tsnHTI4CMRiI1DokJg7pyLI-0rc2pVPI0bfwtDGfwQSGyogzekg-XfrR_5sfEq1940qw9IWTlyHxeYd6gi6Ub4btuvONCsbSgWDsQktmynO92udm6vrvd7c0xNlTFsQFc_oNjlUmRwcIyN80llm9foldL99qVezUzSA9RzexAq7w_QLQW-vgMXnKVZrmFiKbMHLmxgbSpDFcZNN7bT9be7u0-bBcR27ZpNoBKBPrgL4GuSe4tZvYXM_eCuirx9-8NNSDhP0J194Ta_h3U9l9BrRl_il-AZIPt7ua7eW_J1iFb_P0O8Ij5Rw=="
