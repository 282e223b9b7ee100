// TARGET: cuda:90
// PASSES: tritongpu-fuse-nested-loops
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg3 to %arg2 step %arg1  : i32 {
      %0 = scf.for %arg5 = %arg3 to %arg0 step %arg1 iter_args(%arg6 = %arg4) -> (i32)  : i32 {
        scf.yield %arg3 : i32
      }
    } {tt.flatten}
    tt.return
  }
}
// ORIGIN: spec:eJytks9u00AQxu00vfAGvEWhJ3gAnqBcellt1mNn1fWutX-aiFN7QkgI2U6JxBE1jtMoVYAbN2v9HrwEDwCzSUt7Q0LsZWfs3Znv982-Ozl59fr09EkcnYGWIKLoJ3PwsWUuoS9fHL29kS4nE6oLM1yH0FiagelWIWaWmq7N6VRqyLovIOlIAEkLkjrDley_Giq55W-AqHPQqVAT3yQwclk3i-M4mpXV_DpVuizfN5rKDGbRIF5iA8uZXxegDTcWpPW32knLcwjNtfWbhxSKx5kq_GON34RSBXFSKyFISplVuvuecEMFKiGUMZI7YTkZuTQF7dtUUIv9-m3AJaYAxqlA9X4TLgU0wVnuL6pZVUf1NT9-XtY7gKoe7tMq-nBPchivreYYO0H1P9L0KyfHXFpI_geX_wtXy6jWHJLochmak6OrpWEU1R_2Aa6a1XV8Rz24w52vmJKoStqqPth_Ky-bcyocfD66KKuDeYOlNJTV8Ef0tJ1ovjO4QeVwvBhRA02OT8NcRbgWdIrRL1yN0gnosjUFZVxmcVvQJMEgasyYpxa34FzUwjQYavAgWp2AKZvg4a5avL038u6Q3z44uzvsNxPciEpTA_h7ycaKM_CLhFqKr1SiNmTPwN84iXZlEqfQKkmC6j9e-ZYa43KstrVjrVw2JmFeGdp-y1ReOJwdyak584swyO7yekqefVruJxP8GvT7Xn3fdWVZ_gZUDpcs
