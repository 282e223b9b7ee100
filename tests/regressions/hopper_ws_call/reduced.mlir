// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i32) {
    %0 = tt.call @kernel_file.function0__Pfp32(%arg0) : (!tt.ptr<f32>) -> f32
    scf.for %arg4 = %arg2 to %arg1 step %arg3  : i32 {
    } {tt.warp_specialize}
    tt.return
  }
  tt.func private @kernel_file.function0__Pfp32(%arg0: !tt.ptr<f32>) -> f32 {
    %0 = ub.poison : f32
    tt.return %0 : f32
  }
}
// ORIGIN: spec:eJytk71u1EAQx9chaXgAHgMdSQVdGp4gNKFYbdZj3yrr3dV-5E6pEhpEg_wBJ1Hf-XyJLgrQ0VnrmlfgIXiBsL7kLqFBQkrlWc_4v_Of-fnDwcHrN4eHTyN0DFoAR-j3z_23nxvqYvLq5eD9hXAZHhGtzPZlHxpLUjDtoo-pJaZtMjIWGtL2KwhyxAEnCifOMCm6b4YIZtkpYHkCOuFy5OsYjlzaVlEUoSqvJjNKOC_KqJwlam83z981lGjNIEYLIZngTEB3VlR5MZlxSeKiROvKX-hZM9LMWhC-zsIFpkIIzcg4BDc3N7XUMei8MYpQJtKoUSSO-6A2Q5ZYVAcj2qIGxkHAmlBoNYvB5CEBaqV1rZ2wLAN8V-M3L-5qu-UoPLBMEgMhPadDySj4WUwsWShpgvcTqDnRKfgLJwhnqYDYN8QYl0HQs0MtXTrETFhIQfsrKjPlLMQ4I-bYz4Yh0Z5Px3jwZX7kkgT0ynzkN-pd17Z5gSbTROqi3LkbThF9rDURKVRoK5oHp5ZRf6lAG2Z6K_7q3kmYgl_eH0E9PEnVLZzo2wh9P9z_dy6lwk5oyTlOCLVStz9iZsI25QgTSnHmuGX4tmvfJJysNnXdo4SNAsrCOE6hW_Yf9dhwRjO_2f75vL8cv_g0N4EQore6KdvbLaqy3Cr7KC-frL1OFlSK0JawRbm9puO8PiHcwXTwfHCWF9uTsFWpIS92HmDT_Qc26BGx8f_AJvwfwjwOM7t_M9PdSq-Ayf8ARb_F4g==
