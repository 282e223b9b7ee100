import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "start_1": "constexpr", "n1_2": "i32", "x_2": "*i8", "x_3": "*i8", "n0_4": "i32", "stride0_4": "i32", "x_4": "*i8", "n0_5": "i32", "x_5": "*i32", "x_6": "*i32"}
CONSTEXPRS = {"start_1": 1}
ATTRS = {"n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_4": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, start_1, n1_2, x_2, x_3, n0_4, stride0_4, x_4, n0_5, x_5, x_6):
    for i0 in tl.range(0, stop_0, 2, flatten=True):
        descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(1) * 1536 + i0 * 4608, [8, n1_2], [192, 1], [8, 16])
        for i1 in tl.range(start_1, 7 + i0, 3, loop_unroll_factor=3):
            v2 = descriptor0.load([0, i1 * 16])
            v3 = tl.load(x_3 + tl.program_id(1) * 2 + i1 * 6)
            v4 = v2 // tl.where((v3 == 0) | (v3 == -1), 64, v3)
            v5 = v4 % 16
            tl.assume(n0_4 > 0)
            tl.assume(stride0_4 > 0)
            tl.assume(tl.program_id(0) >= 0)
            offsets1 = tl.minimum(tl.arange(0, 16), n0_4 - 1)
            offsets2 = i1 * 8 + tl.arange(0, 8)
            v6 = tl.load(x_4 + offsets1[:, None] * stride0_4 + offsets2[None, :])
            v7 = v3 // tl.where((v6 == 0) | (v6 == -1), 3, v6)
            offsets3 = (i1 * 8 + tl.arange(0, 8)) % n0_5
            v8 = tl.load(x_5 + 4 + tl.program_id(1) * 3048 + offsets3[:, None] * 24 + tl.arange(0, 8)[None, :] * 3)
            v9 = i0 // tl.where((v8 == 0) | (v8 == -1), 64, v8)
            v10 = tl.dot(v5, v7, v9, out_dtype=tl.int32)
            tl.make_tensor_descriptor(x_6 + i0 * 292 + i1 * 1460, [24, 8], [12, 1], [1, 8]).scatter(v10, tl.program_id(1) * 8 + (tl.arange(0, 8) * 3 & 7), 0)


SPEC = "80bf5a63:eJydlU1v40QYx8dNX7KFQ8RpJYSEtBw4pm8IOHFAiA-wcOhlOrXH8aj2jDVjN2Uvuy0nxB4Sl60ER5rEbbdVoaqEkDhY9rX5Ckhw4sg3WB7bcZyk6TaLc8j49Xn-_9_zPPPd48dffLW5uayhHSo5tRHa_br274szi7mfNsy9Tzbqz0-57-Amka6qnqVL5ZEGVdEvlJNtm2LTxaavmODJr4pw5rEnFItdKk1bNKOuQbf9RnTeJLtUYZdKTP3o2iGeZHuYceVJzAXfMZjz_hWx4Q1s2r6ysEG5kE50oXSLGj5EsRj3opfNhot1HzvCoNF19rrvUO4RD8LnV38zXcgCW8KBn3QtpmOdKE9Fh1pF6__94WGrfXRsCtlqfd-VhDfoIVqYu5A-95hDU2nSi8_LU-qOngk3OfF5mgo14lEvrmwhXOxzKWwbm0T3hIx-N5jKJRFdx45vewxv-6ZJZRyaNvE8ypPL1FasXKozYoNx8Xn6UuqqzXQn3u-lMXH9h57SiU3kQnLM1lbbh-0ABelqqOX5QIu2VDkDa2Htw-PJuK6R3F-j8D5dlRl0xffpCrOE8EohTBsK03JhPx1dGlTpkrkQEtuCGO1gLviZfRxUa60_0XuhSBkrLw6bkmUhu5AjXelsE0Wz5Vq5XNe6DlSkeoHgqHXIHixfwaGdpnVqgVv1aLhcQaFyic54QwtdYhiwQF1lMdNDPUW5oita_l_XupkKFNI9SMBTQfUmAmGSQebBTZTepi4E7S8i1H8HocvC5sHzyWXpe_ZSfN6EPyxMU1FPxSWunm4JptO4YxCPnLhCQZft0i4Y16BxakUqNQ51IiVL6dqUpHnjVCk6BhWdJ1SKgw5fwauF5TdR5vnxHl79sZfzA3v7mygeBkiSKGoddXL3K6n7LfD-3bstj3K78yul5ai0_FVXSIPKVuHx3KTHE562CkNbhZtzCC2-qZNj_nWVA-U7MO_U51CgDQ6uFT4mQx9DohTMFxVfepYUfsPCKY4GFPqFLhzXBzTYIWon7mTTaR-8XBvx8ss4D5XbeALzELSz3XYwPyjkYK6yfwJ6uQEf_uxZ66gHIwxvf9MOFgZPtOcPQpt5VBK7diJMnHV5_GwIZTF7rlYFLI8msERjSEY7oDq1A1DZAVEOKUDa_26F2tawE7aGjZAe96JLZmqCcDBbcozJFIzxLYzJLYy9wac7UjRV3KVGg9a7uk0cdyrgbzu8jteLBqpl_XOapz1yfavoq_XRvlpEcZFzEk_Uw9KAYlBZLOuhUlKuZjMxqE7DfLv70HTUJd_6X69DXZlAPT8d9fwQ9dPqEPXDynDmvfXPLLBnm3gdTri6m_QsDTuNdKcpyXTQBynojQLo0wLoRgE0Pe8_-iPOEruF80GBK0DV8f4-NoTXDpaL-4cLSw_2X8Iu6sMuSjyoUHjmamTfg_iAWrbay9O2vCSvAHRruxubv9Vy_iIogxm3PG3GPn9Ywn97pM_72gf9hetJ_PEbjWkjjTixxyV37HEnygIwNjWScLCqpNP4ozFgn7tJ_tFsIMPxH70d138="
