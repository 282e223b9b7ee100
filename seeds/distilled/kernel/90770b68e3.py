import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "stride0_1": "i32", "x_1": "*u8", "x_2": "*u8", "n0_3": "i32", "stride0_3": "i32", "n1_3": "i32", "x_3": "*fp8e4b8"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "waves_per_eu": 4, "matrix_instr_nonkdim": 16, "schedule_hint": "attention"}


@triton.jit
def kernel(start_0, stop_0, stride0_1, x_1, x_2, n0_3, stride0_3, n1_3, x_3):
    v0 = tl.full([32, 128], 0.0, tl.float32)
    v12 = v0
    for i1 in tl.range(0, 2, 1, num_stages=2):
        v10 = v12
        address1 = x_2
        for i3 in range(start_0, stop_0, 1):
            v5 = tl.full([32, 128], 3.0, tl.float16)
            offsets0 = i1 * 64 + i3 * 128 + tl.arange(0, 64)
            v6 = tl.load(x_1 + tl.program_id(0) * 131072 + offsets0[:, None] * stride0_1 + tl.arange(0, 128)[None, :])
            tl.assume(tl.program_id(0) >= 0)
            offsets2 = tl.program_id(0) * 128 + tl.arange(0, 128)
            offsets3 = i1 * 4 + i3 * 8 + tl.arange(0, 4)
            v7 = tl.load(address1 + offsets2[:, None] * 64 + offsets3[None, :])
            v8 = tl.dot_scaled(v5, None, "fp16", v6, v7, "e2m1", None)
            v9 = v10 + v8
            v10 = v9
        v11 = v12 + v10
        v12 = v11
    v13 = v12.to(tl.float8e4b8)
    tl.store(x_3 + tl.program_id(0) * 3999 + tl.arange(0, 32)[:, None] * stride0_3 + tl.arange(0, 128)[None, :], v13, (tl.arange(0, 32)[:, None] < n0_3) & (tl.arange(0, 128)[None, :] < n1_3))


SPEC = "a6f208e2:eJy1lMtu20YUhoeqkih2gvYNnPYBCslKC7eLwpt2XyDdZDMYk0ORMDlDzAwtoSsq6MaLFhIVG-iqaHSzXBtOg266E4ZbOY-QV1HPUBfKbZEaDcIND2c4l_N__znHT558893Tp1sWOqSC0QChr1_8-u3JuedHXzbc1hefVY8nLA5xk4hIls9NKBVpUDl9SRk5CCh2I-zG0ucs-10S5iv_e4r5ERVuwJvToUMP4sb0okmOqMQRFZjG5T9CooTfwj6TSmDG2aHjhx-9IgGswG4QSw87lHERTi-l7VEnhlM8n6kJUYoyBUf1SpZ1ve33Os9Pz2wO2xCmuilKB25U300fzZJOe3hEgpj2q59Wk85p3-Wimz4o5rvox6EgrEF7qGSNYL3ybX0O95O-NGfoSxHDSSE12QqlL4pPGm1-8UhviFJ6FXAe4ZgJHgTYJbbiYvqn48tFbsS2cRgHyscHsetSocdukOekr4y-WEbU9kkACuoLs8jIG_h2qMc2EcKnDkq6vTS10r5f3-2kpSKfdJni1kaKpZ9WKVascxAc4jgg4i1pZmcxM0JT520JZ5sueN8JPxvnN8PV5yNpE7g-ykzyI3ORYrCSDxptPlhqUy6EONn0yB0zXvv8hkfquUcGASdON72bvoj30n2YfoM-GTeFn193CPnR6uCASJqHdZS_HqNhCF6XJwghWDIgLYjn8zlCE1MCHkhena7D2nTIhUNFiqyxjIjts4Y1jojjQICG0vNdhUaSMklr1uJdtYZ5-mhMW4aXTK_LaJaAJsJ3qExnifmBRvLkNSqh_LlaoVquyK4Kdvmi7KIJL8xdV1IldYF8ZHvct6keOEQRKFw4fwjaNqiexAwgNRj8NOYMGxWyFSE9JlLGIZX6SnmCxw0Pm-0aAHu03HggeFPqS5uHUQzfOCTyUA_M5PTZZHGrKq6tWM6SHGa_hWs_jxa2ASKvURkhvbhVlk2na173cl6zpAy8Pv4brwWkurVgZS1ZzRKEypUFKzSfW9Z7Y2Wh_TWq_RWp21HSNyndYDOhrYgzs-wWfLIVn-z_8GkDht0NDNf7SBfHL0CcO1xhw44CjkpRd707d-8dA7FIebOkH3gyr7y-gIDuhrWXEGBQ9lBCmxBcSj2BfxYb6YlYhdnFOsRElX6DlhJDSyEKNJq4RCq4rvK0afJAp5ve32iK5UqSdLr3lzPbGzOlLTOzfTqwYYdu-jAdu9EefXywl3fOB-0zUIoZ1lPYGMBxQTvdh2_Qo5XDss2OkPuqB1hzU_WgARSWKtxVm7-7pXZm7aL420tL9a4__OUdCj-7XeH_Z5mfSQ9sAi7QQ-o0QBvjozys5eG_GuyHAavi-qr2d7Qp_XVPWI_P2vnEgNX-MQYGra8MuoJ4vfNVttEqOn8BOFbqlQ=="
