import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*bf16", "x_2": "tensordesc<bf16[1, 1, 32, 32]>", "x_3": "*fp32", "x_4": "*i1", "x_5": "*fp32", "x_6": "*fp32", "n0_7": "i32", "x_7": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, x_1, x_2, x_3, x_4, x_5, x_6, n0_7, x_7):
    offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
    address1 = x_1 + offsets0[:, None] * stride0_1 + tl.arange(0, 32)[None, :]
    address2 = x_5 + 4
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=3, flatten=True):
        v1 = tl.load(address1)
        v2 = tl.permute(v1, (1, 0))
        v3 = tl.reshape(x_2.load([0, 0, 0, 0]), [32, 32])
        v4 = tl.dot(v3, v2)
        v5 = tl.max(v4, 1)
        tl.assume(tl.program_id(0) >= 0)
        v6 = tl.load(x_3 + 16 + i0 * 3, volatile=True)
        v7 = tl.load(x_4)
        v8 = tl.load(address2, v7, 0.0)
        v9 = v6 + v8
        v10 = tl.load(x_6)
        v11 = v9 + v10
        v12 = tl.maximum(v11, v5)
        v13 = v12 - v12
        tl.store(x_7 + i0 * 31 + tl.arange(0, 32), v13, tl.arange(0, 32) < n0_7)
        address1 = address1 + tl.num_programs(0) * 64 * stride0_1


SPEC = "d6b184ff:eJzFlrtv20YYwElLzsNxgGxF0QIS0CWjZDcJ2slTx07pkuVwIo_iwSSPuDtaTpChTqcWHUjaNdClQKuX7dhwGgQouhEkOnro2sHof-J-J4p6p46dAoUF6Cjf8_f7vo_37ePHX3z15MmKrm0S7hFH0-JP_vzyhyOb-p83re3PHtS-P_QCF7Uw90X5SDWFxE0iSq-IhxsOQZaPrEBQ5qW_CuxRSZ8RxLYItxzWSrsmaQTN5LiFt4hAPuGIBMkbF0tOtxH1hOTIY96mSd3kNXZgBLKcQNjIJB7jbnIiDJuYAaxiU08mL1tNHxkBcplJkjeD4YFLPIklLJ__-pvlwy6QzVz4475NDWRgIUWyq-v62R9_7YbRfttiPAy_63LsNcmuVtaPYGOCCglTZcc88CR1CRyT-dlB4KmViZlOHD157TDmo8DjzHGQhQ3JeOl3k4r8BNgwkBs4kqJGYFmEp33LwRImz04VRSR8YlDsAKf0WA1SEB1quOlOT62Jans9YWAH83LWputr0W4Ua7FqhT_tdxyGzSjW407Dqj-MN6rhuVbttzhV86dd2BBZ17ou8Bd7mqZtdPA2tC4uLrRD5cSGE9eSUbOedBk3CY81vS98bFCvqfd9bJrQ0LrCppbUeoJ4gtT1_Lumd4EBl1qfbCtcIj7TYQMggppExFX1b-IP1tZOC5LDrtnpGO2ge3bcgi_ELEsQKdIx655hM2qQtGNiiQ98JiCqtkgXkDRJehh4AK_pQb8-WG9gQdK-gTmnxMz6WAgICZGeSpuzoGkjNWMTJPSGc3c4a4n0xGCuH8AzcrHYTDuD8HpxmG-shuqFgupAQXsb1X_s5TYH4M-qWjraV5YlSbjfhxhyYcYoXhrKqW5E-oshYF3ri6cQ6U_d5Otw_xQOb3DqQ9ygXGipGKOEfqDOZTMhsxmzydisNjJ7MTarT5idE6q_o9DKWOf9SZ1TUiCvYXBuJCs0ZIWG9NghWK2J1CaX2rCDzjPC2Q6AXJsGWf47zefK0t09Xa9U9-An-NzX4alaBbBtk8koLscdy19fA6hxaWnnJeRYADmGJagGoEccqoRBQOZ2FC_nXaNqVP7mcJMQH0F5ESkAo0LvGQEkmasGDXPpRt49BPAfzvDuqFMtZJ5rDQvIpZmsuZdDvVdADQuk4Rho6ar5MS1AuFBt3iEl0iIlsrmUWJQEB1sMqFKHKFfrI1eK0Mdpvmge70N6N-NfaH0Ru8WxOsNtabbazATjIm6X15X0Pbhlc9zmS8nC4qF4fVrwAiZLi2jdGsZadPNc--g6wGbLczkHVn4_YP8WaP9R-Z1mlr2aekRYajnFLpM24T_XFM0HU9G3PFtw2wAiim8PicY3bu1Mltgh8JW3J_e1eP__ATqf2FcI0IdTSPWpEM153il43l6Z4tmH0krdwI3i1aK8xneWd058znzchDqMPOypqnoggobkcCeK4rujnqurU5MBK8ZJGN091yqFleyykjvxmsslRdoll5a5d1tUKXRFE2-2ylV9jS4q2VvfidctLcUt5UDY4MmBVpeYTVLrKJGLLy0dr4YeFfeVSjq8rzyaMv08G75klekw_Afi-VMR"
