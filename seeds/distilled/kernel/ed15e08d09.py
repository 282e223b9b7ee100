import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i64", "start_1": "i32", "stop_1": "i32", "n0_2": "constexpr", "n1_2": "constexpr", "x_2": "*i64", "x_3": "*i1", "x_4": "*fp16", "y_4": "*fp16", "start_5": "i32", "stop_5": "constexpr", "x_6": "*fp16", "x_7": "*i64"}
CONSTEXPRS = {"n0_2": 1, "n1_2": 1, "stop_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(x_0, start_1, stop_1, n0_2, n1_2, x_2, x_3, x_4, y_4, start_5, stop_5, x_6, x_7):
    v0 = tl.load(x_0 + tl.program_id(0))
    index0 = (tl.program_id(0) * 8 + tl.arange(0, 8)) // 2
    v1 = tl.broadcast_to(index0[None, :].to(tl.int64), [16, 8])
    v2 = tl.maximum(v0, v1)
    v6 = v2
    for i3 in tl.range(start_1, stop_1, 1, disable_licm=True):
        index1 = (tl.arange(0, 8)) // 4
        v5 = tl.broadcast_to(index1[None, :].to(tl.int64), [16, 8])
        v6 = v5
    v7 = tl.atomic_and(x_2 + 4 + tl.program_id(0) + tl.arange(0, 16)[:, None] + tl.arange(0, 8)[None, :], v6, (tl.arange(0, 16)[:, None] < n0_2) & (tl.arange(0, 8)[None, :] < n1_2), sem="acq_rel", scope="cta")
    v8 = tl.reduce(tl.reshape(v7, [8, 16], can_reorder=True), None, combine_xor)
    v9 = tl.load(x_3)
    if v9:
        address2 = x_4
    else:
        address2 = y_4
    v10 = tl.load(address2 + tl.arange(0, 1))
    v16 = v10
    descriptor3 = tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 512, [1, 512], [512, 1], [1, 128])
    for i11 in tl.range(start_5, stop_5, 1, num_stages=2, warp_specialize=True):
        v13 = descriptor3.load([0, i11 * 128])
        v14 = tl.sum(v13, 1, False, dtype=tl.float16)
        v15 = v16 + v14
        v16 = v15
    v17 = tl.sum(v16, 0).to(tl.float16)
    v18 = v17.to(tl.int1)
    tl.atomic_max(x_7 + tl.program_id(0), v8, v18, scope="gpu")


SPEC = "a8948a79:eJy9Vstu3DYUpWwndtw8nGzaoqv-wUyeQHfd9AvSTTYETVEzRCRKJanYk5WTNkALpMBI4xoo0EXRedp14DQIUHQnUNvkF_InRXqpx4zHiWMnLYrBQFeidHV1zrnn8ofbt7_6-s6dVQfdZVIwH6G_f_3y-U8TGrvki2aj8XhXxAHeIDJSK3s2VJq0mMomNqaaqGwckE0hWSt7ygRZ9xn2IuzFiofC_KGI4JrfZzi8x6Tnhxtm6LL1uJX1qU-zXUXbzL1un31WPSuZ5zOqsafvZ8-5UFrGAROaaEiHg9Bl2Z9eBFlxOwzgJ6M2p5gSpVXWW3Scl99_0uv-sjPwQ-ImKUr7_Ob1bvcV-ni8IbnWTJihDH3WGKwTxYYBVKV6CKEB2YTg9evXw1C6THbHKiKUi5YzjojrQoCGqs09DQdNpEZjtgm5tIIbteQuU11YYJHqOQgdyFhoHjBc3ZNPL1T35vsbcMCh5ymmlRnRdsgpMwOXaAIvZpQTf-gT2WJmNxbE5y3BXDMmSgEUyhzotgzjVhtzoVmLSfOEhkEUa-bigKi7ZtCGhexBfxM3fh6tx57HpEVh0dS58zzLujtDLly2maROgVG6ttJ9BChw5YzKwtDeegdHMmxJEuRjySJGtFoY2eRQzVZ3x9LOgzhI0oU6RYqcLVjpe6FM0rP11WThx6EkosV6aMnZi5hUXFlkzJMZMABqPolFlX1_tsCiw2dhlB_W4DM_DCMcC6DUxx6hOpTZXy5XxAelYUIpDmJfc1yiYMaeTwoNHFg54woOUKfZtw9Z-fmcwtdSIiVnLno4LirDze2RogQoQXmfX7s6soXMLi4VF5Nemi6mNuqmS9NPn8J85hQwmxrmpRnMyZmdPaLDAFROBEh6eZr67Cv0ea3q_N2q3rXd1wYKGpemYXO51Dpwdpzal0aKCcWaTnlsOKX6l2r1p45T6x_C9-gAM98BM-LnemGoAiDyfTqhhm2i2sC4D9GQuS3AxTZGETaL8EjH9BULxoR-A-bjDxUNI9YHY_t2IBr4ak2yU5A8EM2jl6DPrh7us-W8rLvssqeSuTG1tlaAzYDBldKUkuWHEyhjnQt4bjOU-zQUlABe8Fe2vyoPO5f-xptvs7DsZPtarAldO6V9ofe2r3yOskkUKvD7e-wN1vIP8K9rNa6AwKKZ5jYFshU8q-nAi5o3Eyc5d6gf3gHRrBeyEq0EHev287qfwpZMZZ84xwNnTlB9BVy-Wx4x0egEDM3IruPOQBChxsUq7pjfp-twcgDJoGgMprLRBr2ZMYxN6wrvwL_umoEMN9Tb2XgIbFyv2SgAd2Z8WKX3O2-sF1WWXVAOhLUpVauPq4EAE_vfDoGF_2oI5HNDwLwxBG7Ufb94aAjcmDcDOwQ-qobA-fpzezsHwD6VPILScCnbC-Vi6rzYgtb-zLIExGnz1m2KDa85pZa3QWkvtgo1b4OanUNynll7doKijzo6mjn6ywU09XSIK31vQ_jhEi-9YeCB1VWanqmyQtns-4zYQrH9MtSHsgf3mQytDdycE9bLs8gUqUpp7VUGq-xG5OJUYRe-273LWIRdHihTDVwaA2VArOqIUHSCoas7EbPbFYAoSS_Vz6bnLz6o78lgAF-af8fl8r5usvZoAhIr6jVHX4aOviyzhm63qUl6pTD05LLdKdWjHbZS3XTlyiv06Skn-v-xTz0tmR-wSc2fzp2C9zl2CGfV9G1FsSX-1tz-NZ-x3v0HlRmg-w=="
