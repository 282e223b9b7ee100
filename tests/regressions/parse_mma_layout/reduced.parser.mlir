#a = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#b = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 2], instrShape = [16, 2]}>
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads" = i32} {
tt.func @f(%x: tensor<16x16xf8E5M2, #a>) {
%0 = ttg.convert_layout %x : tensor<16x16xf8E5M2, #a> -> tensor<16x16xf8E5M2, #b>
}
}