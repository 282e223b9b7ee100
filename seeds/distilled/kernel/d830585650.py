import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp8e4nv", "x_3": "tensordesc<fp8e4nv[32, 16]>", "x_4": "tensordesc<fp16[16]>", "x_5": "tensordesc<fp16[64, 16]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4, x_5):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=3):
        v1 = tl.full([64, 16], 0.0, tl.float16)
        v7 = v1
        descriptor0 = tl.make_tensor_descriptor(x_2 + i0 * 65536, [64, 1021], [1024, 1], [64, 32])
        for i2 in tl.range(tl.program_id(0), stop_1, tl.num_programs(0), disallow_acc_multi_buffer=True):
            v4 = descriptor0.load([0, i2 * 32])
            v5 = x_3.load([i2 * 32, 0])
            v6 = tl.dot(v4, v5, v7, max_num_imprecise_acc=0, out_dtype=tl.float16)
            v7 = v6
        v8 = x_4.load([i0 * 16])
        v9 = tl.expand_dims(v8, 0)
        v10 = tl.minimum(v7, v1)
        v11 = v10 + v9
        v12 = tl.full([64, 16], 0.0, tl.float16)
        v13 = tl.maximum(v11, v12, tl.PropagateNan.ALL)
        v14 = v13.to(tl.int1)
        v15 = v14.to(tl.float16)
        x_5.store([i0 * 64, 0], v15)


SPEC = "83d150d8:eJytlUtv20YQx5ex8nJeyqFFgQKFi556KSTbLYpeqlM_QXpJD8SaXEqLkktil7SFnKxeghQ9cFeOgaK36EHZceG0t94I8qyg_QL5Jn3MUqJoSzZiFOGBHCy5M_P_zc7w2aNH33z7-PG6gb4nnBEXIfe7Fx8_n1iRjb9qbjaeHrHIM_cwD0TtWJsixG0irk20bYVYpImHu4yTdvqKMLzjEtMJTCcS1Gf5bwIzGtInxPR3CXdcfy8b2WQnaqd9wzCmn37Uj-XhwPF5HP844pi1SR_VjOOAcEFFSFiYn_CIhdQjENYP8knEOpSFxM7OpJL-7vp-YEaM-65rOtgKfb72h00FdiGgiS3L9CI3pOZO5DiEZ4nj4hCcZ6dalSkCYlHsQpLZid6kFbjU8rLeWMc0GwdjYWEX81o-oFubsi8VUtqKfzmcWD6DJFgolaGGTtD8QrXqcW-0i92IDBqfNfbjQp5UNxevpfFTKfWhcRxyCnYE7rN3IDu9XHZ-VdmJhTmnxEZz_c1S_8O5fqWuzfSrtYWo_uGpTYTFaQBZmK6PbalqKnGCL8k221WtjfgN-jDxmdnxRZgle5wWqYwgd7I13MGCFOa2MfLgpIjnCK6NIe6C-S9cxpE-Px0g1UgXZvOvfz5JRIAtytpGEmDbBgONRIc6IRoLwgRpGrNnwxgBNB6ihHQ1X6Fa07W_EwH0IW01rSH9AQmKwK-RAffTsgLzHdlpVZJiV3ayBw_TdxxB4PXY6vjUItnQxiEeOpSRETBrk0yr1gLzEmx24hKsczW1PjSAzIdPCPd7g665-fN4Vq4S3WtUQygr_OV5msYXcL5ecd6oA-cPSs75Eud0xhhdzBhVjAFsRTn934wBcX3BuH6GMELnaE0CX8CU2J0Ty0ti2VWIbS0Tm379Z7bwmGf9Ig0ID3AA38D2oVlvVAe3dn3thyPqBRzaQRD0Evomgr7BIRH5fixvXAD81my31LDfuwz2nPIBiK0XkA_OM0ZvwbqCU7ZKlnKO8mCFZDLv6iWQVzp62yXIQlwrK30BQtmShtT0XpJugJlt2tQTUt2eUzTq8lYPNFKBYN4lHmXUizyp1heU1U2j92vA_QC3AazJMMv0ZATdUt2pvlq_vQ_LZ4bq3cuGqv7nzILcq7bfubsUBAp4OLSwAE_31Qva1NP33n61-KAayvf18qszpYbZx0ksH7xB76-UOF8pcevCEr-TJjLQahOtVh5-q7B9aeRc1kC63J-fK_e0jvKZizzvFzF1x7Sg5nH8H_0-fEw="
