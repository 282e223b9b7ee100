// TARGET: hip:gfx950
// PASSES: tritonamdgpu-accelerate-matmul{gfx-arch=gfx950 kPack=1 matrix-instruction-size=0}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16>, %arg1: !tt.ptr<f16>, %arg2: i64, %arg3: i64, %arg4: i1, %arg5: i1, %arg6: i32, %arg7: i32, %arg8: i64, %arg9: i64, %arg10: !tt.ptr<i8>, %arg11: !tt.ptr<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x1xf32, #blocked>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x1xf16, #blocked>
    %0 = tt.splat %arg10 : !tt.ptr<i8> -> tensor<16x1x!tt.ptr<i8>, #blocked2>
    %1 = tt.load %0 : tensor<16x1x!tt.ptr<i8>, #blocked2>
    %2 = tt.dot_scaled %cst_0 scale %1, %cst_1, %cst lhs = fp16 rhs = fp16 {fastMath = false} : tensor<16x16xf16, #blocked1>, tensor<16x1xi8, #blocked2> * tensor<16x1xf16, #blocked> -> tensor<16x1xf32, #blocked>
    %3 = tt.splat %arg11 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>, #blocked3>
    %4 = ttg.convert_layout %2 : tensor<16x1xf32, #blocked> -> tensor<16x1xf32, #blocked3>
    tt.store %3, %4 : tensor<16x1x!tt.ptr<f32>, #blocked3>
    tt.return
  }
}
// ORIGIN: spec:eJzFlLtuE0EUhmedVFQuKCnyCHYiEFC54glCk2Y02T27O8ruzGousZUqdNAgx1Yi0WKvzYZEAQQ1q3GbvAKvEs76FiMUKUIBqjlz2_-c7z87b7a3X7zc2XngkT1QAhJCvr-9_HZ8GvPseRR2nj1uvCmETWmbqUyvn1ahNiwCXX4CwXYToGFGQ6u5FJPPmglu-AFQuQ8qTGTb5QHs2qg8a7N90DQDRcGWX1NmFO9QLrRRVEixF_C0_MISvEHDxOqYBiCkSstz7ccQWFSJuTBl3_M80u8enwwTyYKjHukNw6z5pNdqdX-QR-O24saAcHmK-rpPCBmyDgbX19dFlVHMRNQol2GzzKUKQPWIN9YZ87mIvHHGggADkuuYh4aMNAgNTW82Nrwci1eGjKGDQkaj8hhr4AFgWG1CNtW9UFYYngKdn3PLhflpd9bGgcow1IDbIz-W3Ac3DJhhuU4RRZ4wFYErrGAJjwQEbsy0tinevTCxkjaKEaCBCJQbVXTwxFDJtnbnvkwzi3OaMr3nhlN0rwYd2ng32rVhCGpK7apO3ExqMinL7skFpuUrnhmp6Ayvt8BbR7wPx1LQWGozuRvnjRXOv-Gt3xHvRn2Jd2MF7624JmcJsEqAVgmRAcoND0DJqvrmr9Wv1xfVuz7q4PexTsQwb61a77192mvV_ltj1ZaV1-6rsQroZFJU1_5Cc20u8CK3y0N3ozXrrtNAGqp9lgDCXasaa2sTgfeJV3uNj0Rm4tYgifXUm4GaBwWuzC6hsYuQMlMr1GLmPjLft6lNmMHki5Bpg5mZ2B12TxCbVNA9WlvxcPIvPbzp3vq9PQ5BpfUn_n3QMfqD_G_3cGvlF9navFonk5nc1MLuT4Qfthk=
