import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*i1", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp16", "y_3": "*fp16", "x_4": "*i1", "stride0_5": "i32", "x_5": "*fp16", "y_5": "*fp16", "x_6": "tensordesc<fp16[1, 32, 16]>", "stride0_7": "i32", "n1_7": "i32", "x_7": "*fp16", "x_8": "tensordesc<fp16[16, 16]>", "y_8": "tensordesc<fp16[16, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "y_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "y_5": {"tt.divisibility": 16}, "stride0_7": {"tt.divisibility": 16}, "n1_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, n1_3, x_3, y_3, x_4, stride0_5, x_5, y_5, x_6, stride0_7, n1_7, x_7, x_8, y_8):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, flatten=True, warp_specialize=True):
        address0 = x_1 + i0 * 256
        address1 = x_2 + 4 + tl.program_id(0) * 3
        for i1 in tl.range(0, stop_0, 1, num_stages=2, loop_unroll_factor=2, disable_licm=True):
            v2 = tl.load(address0 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
            v3 = tl.load(address1)
            if v3:
                address2 = tl.make_tensor_descriptor(x_3 + 128, [n0_3, n1_3], [192, 1], [16, 16])
            else:
                address2 = tl.make_tensor_descriptor(y_3 + 128, [n0_3, n1_3], [192, 1], [16, 16])
            v4 = address2.load([0, tl.program_id(0) * 16 + i0 * 48])
            v5 = v2.to(tl.float16)
            v6 = v5 + v4
            v7 = tl.load(x_4 + i0 + i1 * 4, cache_modifier=".cg")
            if v7:
                address3 = tl.make_tensor_descriptor(x_5, [80, 32], [stride0_5, 1], [16, 32])
            else:
                address3 = tl.make_tensor_descriptor(y_5, [80, 32], [stride0_5, 1], [16, 32])
            v8 = address3.load([i1 * 16, 0])
            v9 = tl.reshape(x_6.load([0, i1 * 32, i0 * 16]), [32, 16])
            v10 = tl.dot(v8, v9, out_dtype=tl.float16)
            offsets4 = (tl.arange(0, 16)) % n1_7
            v11 = tl.load(x_7 + 480 + tl.program_id(0) * 528 + i1 * 1584 + tl.arange(0, 16)[:, None] * stride0_7 + offsets4[None, :])
            v12 = v10 + v11
            v13 = v6 + v12
            v14 = tl.full([], 0, tl.int1)
            if v14:
                address5 = x_8
            else:
                address5 = y_8
            address5.store([i0 * 16 + i1 * 64, tl.program_id(0) * 16], v13)
            address0 = address0 + 1024


SPEC = "89be0bf2:eJy1V71v20YUv7PlfH9oyFIUCFx08VRItpMUnTx1K9AhXbIczuRRIkKRxB0Z2ZnitkODtqg-mgBdiraiJDt14DQoUHQjjqv1LwT5E4oOXd13pEiJ-kjkpKUHnu94d-_9fu_33tPD27c__uzOnQsY3WXcZhZC3_1z_e9H-5qv04_KpdI3B7ZfI3XKXVF4oobCoxUm8L4aax4VYb9Gd2zOKuEzZtNtixHDJYYvTMeOfhPUNj3zPiPOPcYNy6nLrs62_UrY0SwtPBBalembau_z4V7ODItpHjG8--Hvpi087teY7VEPjiM1R2fhH4YLp5KqU4M_7lZNjWhUeCJsL2M8-PqTdqP5uGM4vNF42OXUrrA2KuAnLuPCFB4cFR1y3_bMGgNPHFeO-_TcchyX-DZ3LIsYVPMcHv6pm4JaYDmhmkZqvuWZZNs3DMZl37CoB0dGRwoeIlymmdQCb6NDtUm5Y5laTT5otpst1OqYG-uZbd-mtq3gJx43YexblMsxO-XTkZ2Ue3LMbObKnBPRvm9XTdtj-rg7SzPcWVrAHTnpjsy5E-311J2k9H1PaBSMXomUZ8pHnPj44-PAcqjebC21AsPdWG8Vi40X6L1-nZvx-V0wiJXC-LURbFPB4uFmMqxBqIhHSD0B3YHhiXoOVABVAaZSmA3LYdfhOuMthPvCpZppV3DfpboOA9QVVdPwUE8wW7AyTt4l3I3BRH22ozAWYFofYszUGQzVInPjuwcYDQroKAV5-HV0NEI93iMP6_AijmEI5gnZ06qOqTEZ6NSjEOhwYxcAqjB54NsAZcUGhvoQyMrRqK9Rzk2mR30qBES5kEdelTt-pUoUlxWgpDdkNeBOXcinmlNzffif1Ki4KwO1GO51dkj5h17CYQz34BqSyeVRFIaNlIzl1i9muQFEvDtBxIiBjYSTzXAOCQncjRTs5QmwCwm4hRTcRgptYwjssjrvtaBG_zOoc2FcT2EEoC7nIDwCszRuuqAgkqBZUKFdvgnx01x-gVbV_VVHeHICW5zgivO4FhEqDXHFJyd4LLjxKLjRvJguzo7p4wdZUF89DrOoPg7HwnoB9CdCOsss0ZCH6CB5E-qhmJLAMO2UkZ6aILtdUYMc04_nyK48gh1gKtneJfUq4yxjSx5ajCrPiMICdcDP4D7jzpeBXSIbaX65KlVWCezyaOo4jOeAs42x0C_fHFwMZWyPoq2zO2M1MW0oDFU3mq2VEZVLe_sQK7YyKXzQeNwB3JutM9l6a6Ww1xe7tmPv1tT6UFln5ynrdCluQl1TqWwidU2pC07DhbdKWYFNbTFfXDIVlzyduDofaBWlr80xfV2T8WXz5HUuxXy1efYV8gpzaQuNAVscAYtm144pnPGCJePT1Uxca6fTVjRHW3KetpJo_W_F9cVBYk2J3EjltBYN1XQjr5dLX43pBeT0quVZLJ4fsriq6v87KYnRbBLxFInF1YxEvCiJi9b945-2Mha3cizm6804AdM6yEGMM4hVsN_MY7WGMqzabQy3t2FqC7fxahGg6-gOJKILo0Rz7vzer9Cg-dCgUQ90Nko2F7OPANP3X1vKT91Tofk9VXE2ticJtgP8clZX9TIFd7BUVI3VmdJbyyShZt91BPy2uPeKbmCRhJVvsbpMr7ByUOfUndkmjMRzKxXPyygtT9lUMdXTrXwQXP9LZlYnmkkqzKUR8Rcu5ipMsn55tH7mUm59X3PgNxK1IXquJFVor3uPWj77uQSrz8YUCT07Z43W5SuqTE0qMcp1KyivRKCtuJV1K2i2Es-9sRIHeGttTkKdTot4ugtM02I8d-q0-Dmw9GGepXUUpb1fO7YOrALoVQJc8MsGPP8C-nq_zg=="
