import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp32[64, 32]>", "x_2": "tensordesc<fp32[32, 32]>", "x_3": "tensordesc<fp32[64, 32]>"}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "enable_reflect_ftz": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=4, flatten=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v7 = v1
        for i2 in tl.range(7, stop_0, 3, num_stages=4, loop_unroll_factor=4, flatten=True):
            v4 = x_1.load([tl.program_id(0) * 64 + i0 * 192, i2 * 32])
            v5 = x_2.load([i2 * 32, tl.program_id(0) * 32])
            v6 = tl.dot(v4, v5, v7, input_precision="bf16x3")
            v7 = v6
        x_3.store([tl.program_id(0) * 64, i0 * 32], v7)


SPEC = "3d67a7b6:eJytlMtu20YUhoeWEgd9gaI7b7otJCvIopt61SdIN9lMRsNDaRDeMDOMBa_k7gK0AC-Oga4lirbrXBG0yI4Ybu08QZBXcc6IimzDaVoEJRdzAHLO-f-P__DJ_fs___LgwTcOeQQyBJ8Qt_r--dMjnrjsx36v99txmAR0l8lY3TmxpdJsBKo-sjXXTNVVwCahhFH9EkI29IF6MfUSJaKweaVYKLTYAxo9Bun50a4pXRgmo2bGfV4fKz4G967d-3q1V4LnA9fU03vmjQiVlkkAoWYa29EgcqH-24uxKx1HAd4yHgtOOVNa1UXHcc7_el-k2eHMi2SaPiklC0dQkK5zEoNUQmls1ZzKJNQiAHQSxeaKp-5rP4pimoQy8n3qMa4jWb91hWI-KqeMcxokvhZ0mHgeSFN5PtPYsnlh8VAVAxfMR7fm1G6ydnzBAzPNiiwn-UwMttPi8IhHaIuFOsudfO7Fg-18ZyvdLx8zP4FZ74feNF3qz_LN9ePM-X3lZXOjc6KlwDrxmTTPLr0wqc0VaxCba0aboyQci1CD2_yL5e7_YLniTEoBLtlf2OG0d7BQnKHiDWMxZEWeb7RA8s7aZXH4wgXFpYhRBfUj5mZ59xLRB_JdFdkPr3RT7UphdZgShUOPLJdBu9x1ygDjpp7uEHJWb83ZBGtycUGcY5vCMbLr1euyX1cqZlyEI6eKmetiQUo1Fp4mCwWhgr7Trj2nXEImFUxsjlR-3iHnDqkwowJ151jbVyDGafZa8HEkOJi5yzSbeyKEEgGMoLEuhkzBmlJz6gOzk6nVSmaoY74HMtqfTWj_j0XLfsnhHekQYpbNGlOsFCwnI6E6_QzAWyuAW18E6LQA6xYgWQHcQhcrfs4FAvwsP-fr-TmEruk9_Gd2pQowji08cwOe-QK87Wvwzh8S0_ZqmmI5HaciGOQ2cyM8j7cvo9i91fn1OJYYb_sjWwy9_r3J4E88DwmeB6ZBNdM0u3348gpvDLqENNv8QL69gbm5ltNVQA92PuE9wHheSedPl3TJV9M92z-brumeTVd4D27Sde3-_0jXQh1ch7ozbdoWFqodaoct05imHwGFO7lA"
