#a = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 32 : i32} {
tt.func @f(%x: tensor<16x64xf16, #a>) {
%0 = ttg.local_alloc %x : (tensor<16x64xf16, #a>) -> !ttg.memdesc<16x64xf16, #s, #ttg.shared_memory>
tt.return
}
}