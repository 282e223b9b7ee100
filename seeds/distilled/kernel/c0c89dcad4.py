import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<i32[128]>", "x_2": "*i32", "arg_3": "i32", "x_4": "tensordesc<fp16[64, 32]>", "stop_5": "i32", "x_6": "tensordesc<fp16[1, 1, 16, 32]>", "n0_7": "i32", "x_7": "*fp16", "x_8": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "arg_3": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, arg_3, x_4, stop_5, x_6, n0_7, x_7, x_8):
    v0 = tl.load(x_0 + tl.program_id(0))
    v1 = x_1.load([tl.program_id(0) * 128])
    v2 = tl.umulhi(v0, v1)
    v3 = tl.sum(v2, 0, False, dtype=tl.int32)
    v4 = v3 >> 5
    tl.store(x_2 + tl.program_id(0), v4)
    v5 = arg_3
    v6 = v5 * 3
    v7 = v6.to(tl.int1)
    if v7:
        v8 = x_4.load([tl.program_id(0) * 64, 0])
        v9 = tl.full([64, 32], 0.0, tl.float32)
        v10 = tl.full([64], 0.0, tl.float32)
        v11 = tl.full([64], 1.0, tl.float32)
        v33, v34, v35 = v9, v10, v11
        address0 = x_7 + tl.program_id(0) * 992
        for i12 in tl.range(0, stop_5, 1, warp_specialize=True):
            v16 = tl.reshape(x_6.load([0, 0, i12 * 16, 0]), [16, 32])
            v17 = tl.permute(v16, (1, 0))
            v18 = tl.dot(v8, v17)
            v19 = tl.max(v18, 1)
            v20 = tl.maximum(v34, v19)
            v21 = tl.expand_dims(v20, 1)
            v22 = tl.sub(v18, v21, sanitize_overflow=False)
            v23 = tl.exp2(v22)
            v24 = v34 - v20
            v25 = v35 * v24
            v26 = tl.sum(v23, 1, False, dtype=tl.float32)
            v27 = tl.add(v25, v26, sanitize_overflow=False)
            v28 = tl.make_tensor_descriptor(address0, [n0_7, 32], [32, 1], [16, 32], padding_option="nan").load([i12 * 16, 0])
            v29 = tl.expand_dims(v27, 1)
            v30 = v33 * v29
            v31 = v23.to(tl.float16)
            v32 = tl.dot(v31, v28, v30)
            v33, v34, v35 = v32, v20, v27
        v36 = tl.expand_dims(v35, 1)
        v37 = v33 / v36
        v38 = v37.to(tl.float16)
        tl.make_tensor_descriptor(x_8, [1, 128, 32], [4096, 32, 1], [1, 64, 32]).store([0, tl.program_id(0) * 64, 0], tl.reshape(v38, [1, 64, 32]))


SPEC = "5fc6ba00:eJzNVktv20YQJm0ncZImVRInzttO8zgWsp0mbU85Feg9veSyWJNLaRG-sEvGj5PktoeiQKGlXAPpMZYsOXHqNChQ9EaQh17sf1AE7T9If4E7S5GSaEt9BAFa-KCVNTs78833zcxX9-9_8tmDB8dU5SFhNjEVRcz__su3Lc3X8ccfFb_etH0LLWDm8rGn8sg9XCI8bMuz5mEetiy8aDNSCl8QG8-bBBkuMnxOHTv-gWObenSZIOcRYYbpLIRNncz7pXCTa2Wi35bXXqbXGDFMonnI8JbDH6nNPeZbxPawB56Q5egk_MlwwSEqOxb8MbdMNaRh7vGwPqKqu_jTeu27tYbpYF0ESrBO52ZrtVfKZGuBUc8jdtRkjkmKjXnMSdOCgHhdUZQGXoTD3t5e02E6YbUWd7FG7ZLacrGuy0OTl6nhKU1InHlKiyyCL4-DoceoTngNfiAur6uKss1826MWQalN3P1HahttLcAHcgyDE49HG1rZoRqJGjr2cJNb2DSbJmYlEm_6NjZpySZ61MKcAxA82vbKzPFLZURtj5QIi55rjuX6HtGRhfnDqFGGH8Lq-iIqPt6Y9w2DMInBSNTxHEdhWFvbhig0Rl3PYaiDlJogJXYqgNWZliPh5V68DzQlBWynkiGm7O1tyqKWsV0qhkNR2-DE5qSo7kNP7KpKBqBQUwShGjlEGga1SQeQaMskWPpF8nFlHV5pLBPmyGxn-rPdVcei5F4c1-UjQoXMIO8N3_LNMhXBSJZuoKiVSm3tKSO6r0GFfEsEox3WiJEv24BY8la0-ZAQF-nU4hFkTjnE6HPPseIWX7Ide8lq6t6SS8DV90nKiNFS2UPzSyIYS92NrrRM6hGGzUNtx0AMICMRXIC8HUZqYqyPpfH_nKW6rOdbYelsjqVxx3OHpW1wn4hfBIdSIa80H2HTJ6_bvi09wJPVJlihudUNrmGI53WcGK49g0J71DWXkhIcTktwqFuC0VwJGrKBiOBI8ITO1MRhyYgn1KiJIytNmwC9o3YZc0RMDtaiXns8QEDjQcNwZ-4E96ZBQWf_TkH3Bguoe5w5qCUlp6UZdYimgp3KdFbuYHqYqPrbzF-p6nZWnSS53YKStZG4Lh-CByBhWSrNgVaNZamOSiDmZiUQ1U611ovvFys5m2MdG3FvuMnxAyYzicm64bB6cK37SPBeZhhcz071o8eOf9NMqguZA1JyfGjRU5cwTrmEKXreYzugF231vhK3_5vjxl2uxf2T76XpOC7ybSiriQysARPCn3XKARxnAWFNQwkDUQe-qGWYOOHBthyiiLtEo6CaZRJvyUty8plUs6KWhhmjRB-pbsjH0QcZsZUo6Vj11eCdDpmDEz0MTnYxeDc7_aqcGsDSQsrSgmTp-WEsDZOPuZSsq0CeQsLWVWg9ykC6Tr0xXQtql63jKVvlg8rQfhPJqGVf7GIV5wg8kiPwnRyBdypR2mDi-qqqFtTVncpOZVyVZ0njFjDEgi4lglMpUNMFUVjptNtADqtOsw8lEXUHaHo6K0IhGD9VfQZ1lyMGe9AD-8YK7EYiOJOVRpz-fP84UdNxIi_JTYpachBNdMt68kz1ucscF5fANbKxLQ2fkUUX23riRgRns0hUMbHScdofbpv78x4DnorgXC_m02ermVHb8G1NblmyH4LnWRFMdg3FuUrex_leaBPV3DtZ4xXBhR4rz-dsctP2YheWyS-GwnJgyq4Dy0RwqfvChYsDEzmogMv9CricKSAauB7-IxX88Taa9tTBnr26O_qb8u_ndG8yDt8rMwXFgxWUjIB1INlKwy6iu1kHmkpGK2jqbn4oHAlzu2WelVd6rLw0iJU9tlzttbMTV3J0SafzVDZhC2Ky2ob1wpYR96Q43XVQn7p8NafFuFKrT09c2hfbjV5s1wfEtqHTR4CsCG72Irt2o9IL6FZ35Iub-YBe9NEu3e5uye1uP9vi_3wr2E-v6E3XwPwWocre--H-5SHb7mLgSa32J-WSVEo="
