import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "x_2": "*i1", "stop_3": "i32", "n0_4": "i32", "x_4": "*fp32", "x_5": "*i1", "n0_6": "i32", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "n0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "maxnreg": 128, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, stop_3, n0_4, x_4, x_5, n0_6, x_6):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, warp_specialize=True):
        v1 = tl.load(x_0 + i0 * 32 + tl.arange(0, 32))
        v2 = x_1
        index0 = tl.arange(0, 32) + -32
        v3 = index0
        v4 = v2 + (v3 & 15)
        v5 = v4 + 16
        v6 = tl.load(v5, v1, 1)
        v7 = tl.load(x_2)
        i8, v13, v14 = 0, v6, v7
        address1 = x_5 + 16 + i0
        while (i8 < stop_3) & ((i8 == 0) | v14):
            v11 = tl.load(x_4 + i8 * 31 + tl.arange(0, 32), tl.arange(0, 32) < n0_4, 0.0)
            v12 = tl.load(address1, cache_modifier=".ca")
            v13, v14 = v11, v12
            i8 += 1
        tl.make_tensor_descriptor(x_6 + i0 * 64, [n0_6], [1], [32]).store([tl.program_id(0) * 32], v13)


SPEC = "6b85ce36:eJytVU1v3EQYtpNNC_2AHLgAElmJGwe0aUIPnHJC4l4uvYwm9mvvqLbHmhmzKeKQtCDUm-1tVuoNiL3OF0rhxm01vrbiH1T8Di5lxl5vd7fZVIH6MjOemffjeZ73nUd37nz1zd2710zjHrAAPMNgf_3z9f6hFdn4y_VO56ejIPJRD7OQt471lAvsAl851HNLYD4qfLwTMHCf7T6FAG97gJwQOREnNCh_5zgggnwHiH4LzPFob5TbsB25o_6SaT7vmv04GRw4lMXxo5zhwIW-0TKPQ2CccAGBKE9ZFAjig_JLQzkVgfmHR2mIooBRz0MOtgRloz9twrGn3CBsWciPPEHQduQ4wGTheFgok_JMJ4N4CBbBngqtPNWXdNwesXy5m_ST1EgPyMat-Mkg8yi2k9RMfyXrSTt-YXxS9Bip7OTKMXRG1bCRbWMOua-y5I8N9WV4R81equ9IZ95VqamjlNnAEqPgIbZI4JpFiG1bTYycd4kjjCGHgEPHzFWKTBgF7GgMeNIuuGDEBp7oLQgrH-2zBprxMXn2CqvqtDztqQFRx-GgtodWlxILZGZjgXPuK6ByDzMX5FEUKCjcAGxZ0ADpXGRhYcaI_oM5j3xl7Ux0GY3cLiKBAFdBOuzqmS0zRntc_mZRP4zUGvmY35OZ3hztHeygzpNhzYHC8NmurD2X5WgUD4qQahMsSZfS_DMnVJjHPxwLpQQeUq5NXxSrNr7eGM_07ec_mzP2cxLYsJOkyxWfisAfFTGEG8Mak7-Pt--jkFGXYV8WDELAgptNWrvxYHwuSVvj8JJ2urS8l-kM35_eX5nsJ60HJ4QjiwaKRCXgQ6UuNbFgVZ0_UfyDChbUOkmvpNnY5or5cGgTBpaQQ20b7PKoHhEWpro41uFVrcNYyfCj82U4OleCte7iRnbL87Kbk1vcqC1-JTZjXmzlpcRma13_P7EtlNetKXkty9rVmP1el3iQpjcnOL9X4Zdeufow0_2kdRgFNdnliV5zBJh598u9oV6hjcdDbmEVdUtW8un303fqxpC-OzF5rTbZMHS92VAkfbqIJD1sTrWMfWNC2P7L2aZh_uemsTbfNCova5clcgLRLKWZQ4Ixo-VbaR852C50qso6l2rl0PNkTkUX2C-dB1nQQZsNP2ulZkVpYXOmG3wvqyhLqcUw5udGU0EfX9TIK4JGC8iZK6d5QlZrIlYXlZO2Z765nsoL6qkYv16LK6ps8C8vV1EHn1tYF9UXU0X1gWz8VWWVXr8xeKoCtBgJ1ZurH2YGcXLzhfGh9t6lXMgG27LG1nj9kWxPOpQxo_fL63zrvMdx6y3JfKZzvQauPPUA6xiRzsSoRHm7EeVWI8rbs0-UaZRTTSqO_wXEWD6N"
