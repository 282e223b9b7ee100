import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "x_2": "*i1", "x_3": "*i32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def kernel(start_0, stop_0, stop_1, n0_2, x_2, x_3):
    for i0 in tl.range(start_0, stop_0, 1, loop_unroll_factor=2, flatten=True):
        index0 = tl.arange(0, 8)
        v1 = index0
        v2 = tl.arange(8, 16)
        v3 = v2 + i0
        v4 = v1 + v3
        v17 = v4
        address1 = x_2 + tl.arange(0, 8)
        for i5 in range(0, 4, 1):
            v11 = v17
            for i7 in tl.range(0, stop_1, 1, disallow_acc_multi_buffer=True):
                v9 = i7 * v11
                v10 = v9 << 5
                v11 = v10
            tl.assume(n0_2 > 0)
            tl.assume(tl.program_id(0) >= 0)
            v12 = tl.load(address1, tl.arange(0, 8) < n0_2, 0)
            v13 = tl.full([8], 0, tl.int32)
            v14 = tl.where(v12, i5, v13)
            v15 = tl.reduce(tl.cat(v3, v14, can_reorder=True), None, combine_and)
            v16 = v11 % tl.where((v15 == 0) | (v15 == -1), 3, v15)
            v17 = v16
            address1 = address1 + 33
        offsets2 = (tl.program_id(0) * 8 + tl.arange(0, 8)).to(tl.int64)
        tl.store(x_3 + i0 * 16 + offsets2, v17)


SPEC = "1fbaf3c1:eJytlMtu20YUhilZThzn5rxAUaMvoNjtol0XfYJ0k81gRB6KAw9niBnSUrqyjXSRRQuRcgR0mVoUbUGG06Cb7ghy2z5Cs-0DtPv0DCn6hjZJgxKQODwzPLf_43n26NFXXz9-vN6ydkAJ4Jb1-19fvnk-91jwRd8dfv5Z99mJiHwyoCrQnblZ6pD2QXdegqA9DsQNiBtpJkXxk6aChewbIHIXlMvloEgd6EX9fDGgu6BJAIpAlP_s01CxIWFCh4oIKXYc5uevKMc3iMsj7REHhFR-fqptD5wIo3hMhPm43Wr91vlzPIonR65Uo9F3qaKiD2Or3ZphWiGzizkG0UyHIMLiVEUiZD6YlFVYHkfCuAGnWFxsQHD5SQblpRrzV1zKgERCSc6JS-1QqvYvDtN1qtS2iR_xkJFe5LqgiszlNMTI5ZlpF9EB2IxybEixMC-ZbnFm-8VBViVEuoczbVNOlVUese2tmYl_YWxXxngcJ1ZiVqPJJGXCgWGctCpDvDb6dkqHTFsz6boaQmvee0ICJfuK-kWmIAAa6tZsWfTeaDKjVb_ipN042E-rVNZw84g6TpysLHeStrV3buw0xtZKZcTmx8mDpTHunMvQac1RWVxHmP9bpHibAMU7BMjfQ4DiHQJkNlWKgWPtxeMkWa3bm9xYFjRZFni7KfDG902Bq_9DgZc4_PBSy_9c6n6N18MGr9UlXklyc1n_WqPy5LgKFfAncXKrMd5cM9Kfao-5IeGAfz3cXm96dOsg4ywERfnqsXRJ1S9ELl6fTLmkyNCd5Ef2EIl7bX2SDRSrck-xWOjm1W27vn067VENqY8jRD-3zIWI4_KNuU7MYPHQdfePVCoHVGxlOqA2E_1WFiCquLDSKkVrpkFo6LZqwK0MhkYnHW_ix6eYAzo2WxDUUTbPGomW58qzC82q4-VigDdSf2m6uBBxZnuS2VBMHRrSVPsoWIr9xfJPIoGS9AUeyqQgprBzPcqMah356Pcs9JSM-h4x7vpIcfPBTpUc6CIFpw_dqU_1zqkt_SDCLWKeimk1FKcu47xIZeiBetE9mIou2Wo03qw0PhqSrR9mNTeowa9PizrLsszz0eTYljiHqQjj5O7FVNilPIIXXVQ8HaBjHBn3lpvjO6t3DQkvFU5mG4iCSglAie8vQVq5d4Be_R4ToI6ocBYYwqbYVvzp0gwQX-LxjQat2_fRYbwxQT2kglH84LX1UcNIWTNi1YxcguNwrWHj0LqCRv7BaGxcR-MQQ2xcJ6O4TkZxhYzyKg-OCfUePBQND8W_8nCsPdSQ4-ofQdhHnbcbnU1nPy7r6JXOo9HfuZ1-8A=="
