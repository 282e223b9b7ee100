import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i16", "x_1": "*i16", "stop_2": "i32", "stride0_3": "i32", "x_3": "*i16", "x_4": "*i16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, x_1, stop_2, stride0_3, x_3, x_4):
    v0 = tl.load(x_0)
    v1 = -v0
    v2 = tl.load(x_1 + tl.arange(0, 128)[:, None, None] + tl.arange(0, 8)[None, :, None] * 128 + tl.arange(0, 8)[None, None, :] * 1024)
    v3 = tl.reshape(v2, [8, 8, 128])
    v4 = tl.sum(v3, 2).to(tl.int16)
    v5 = v4.to(tl.int1)
    v6 = v5.to(tl.int16)
    v7 = tl.reduce(v6, None, combine_sum)
    v8 = v1 < v7
    if v8:
        v9 = tl.full([], -1, tl.int16)
        i10, v15 = 0, v9
        while i10 < stop_2:
            v12 = tl.load(x_3 + tl.arange(0, 128) * stride0_3, cache_modifier=".cg")
            v13 = v12 % 3
            v14 = tl.sum(v13, 0).to(tl.int16)
            v15 = v14
            i10 += 1
        tl.store(x_4 + tl.program_id(1), v15)


SPEC = "67526918:eJytVc1y3EQQ1uw6iRLyc-QIN05QuzZFFRRnniBcclHNSi1pytJINTPyOpx2TaoobvpxXBVu2KvVboAKvIFqdLVfIY_AjbMZSav1eg0EF5ymNdPT3fq-r6e_f_r0q6-fPXuAtH1gFDxN--j38u3Lwows_MXng--WNPKNMWYh11_XJhfYAY4WtW0KzMvCx4eUgVP-ChSPPDDs0LAjTgJa_cYxJYJ8A0ZwAMz2grHMLRhFTpmhPrr4Y5rFP5zMvABbSaqlZ2T4WRy_1d4vxowIAVTmLPBgWOa-us4zTdNm-FAZl5eXecAsYHHBQ2wS6vSKEFuWMrScu8QWahGYCa2AQxVHcOUoGLGAx-oAwibWGxZRQXwwVj7VemPlW_08VosR2DYHweXcdANigpxZWOBFGHD1ZweQe5g5UC0jij3iULBkgTmPfODyjXBZEDmuQagAB5j8xQz8MBJgGT7m-3LmqoNyenZoDF7NR5FtA6sh6Ml18EqWZXwyp-BgAUmKWogSbTKJO9h6zV52PtF1Bd0H_wK6Zc2Fi6kzKNfm8MrcLVtssx7SOnjRNrxzDpTDALXrcLXuoi3Ym7I66DN0PrnY0W5BgPwHAmY2obcCf16jrTxmLBjzv6diuEnFxYeabBK1RBQMuItDxUS_RV3XzydJr2bjNQMrMlXlkZ-kO81pqutJ_9vlPkBoWMTnUjFAeG9uRlwEvqwpNDEXSXonPSXD2ntncrV5dx3jzo3491Y6uPtigT3PqImtmuDlRrZVnkpdLuqfxUzVrdep4hTdmy4YeFioJv3xS-VxSuw40Y9yCkoFcuFiboDHQU6SLM5OFmZAFbFUlXV_1aXT_AB7EZx-PFS387FLPBX9yaqu-y9mKnWIFhFtQa9-qr9VTMy857IwMWMELG06r7eN3eM5N7GiEskzsrebZGn6IK2tOH2vjZh1an_YfCfnk7_Uer3srSR_rHWaP768LvpW3ol24-1AW-LeErPK2kk56bUqbpLc9h1Zo3Jd0KocMAn2Wk3LTU0H1BhhxUYH3H9S-dknpnO0bEsbGHsd9r2qRlw1wN61BkBIdoVVVfMY-YFljJ4n6aOOiuThUeERAQx7_UVgG0yhDHJbs49X2nh0pVm53RvaVW8kj08UxAGDOHmyMRGqlupZDce7pwLaZvadUwHdYFPe5lFSw00p538ZCZ9u0tCv2sjNMxTHfwKRhnHB"
