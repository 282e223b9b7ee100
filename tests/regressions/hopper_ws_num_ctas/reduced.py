import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "stop_1": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2):
    v0 = tl.load(x_0)
    v4 = v0
    for i1 in tl.range(0, stop_1, 1, warp_specialize=True):
        v3 = tl.full([], 0.0, tl.float32)
        v4 = v3
    tl.store(x_2, v4)


SPEC = "6d2ace11:eJzNUrty1DAUlZOt-AA-g1mSCioqviA0aTQ30rVXE1ny6JHdSUUqhoaxvbAz1LteJ5lkAnR0Hvk_-JVF3k1I6CmodKT70Dn3no9HR2_fHR8_S8gpGoWSkPPDN6svLfMcXr8af7hSPqdTMIUdXQ_QOsjQdpcDZg7sqM1hpgxm3TdUcCKRpgVNvRVa9d8tKOHEOVJ9hiaVehoajic-6-ZJkpB5OV-spAZe1aRepcXhQVn-Is_bqRHOoQpNHsvsnBCyglkEm82m0YajKVtbABMqS9oCOI-ANHYiUhcPB8aRFmexgbMx0RnB0ZYxgMW2153xyokc6X1O-PNwnxtupvGgOk0txvCaTbRgGFYcHDQ2BykbCSbDcOUVSJEp5KEFa30ea-_cxGifTahQDjM04ZbpvPAOOc3BnobVJAa6i-WMjr-uT3yaotkqT8Kudd93XblYptpU9eh-KBX51BhQGc7JXrKOCp1g4bpAY4UdJITbRwVRfbh5vGLx9KaL_tKrgUGk_HSbP6TWBfXKaClpCsxp0_3kwkZCekqBMZp76QTdEQ5tKmG7obvBGNQWyEScxDn2N0PRYAIpWB5aBsYI5ORiPXxOX35eWwZxeHv9UhweVPO6TuoBlfXeg9bFJdMq0lKuqvcfXHHRnIH0uBy_GL8vq_1F3KY2WFajJ3bp_0e7cFQW_4ldDv62S79rvbVL-Rtwta3u"
