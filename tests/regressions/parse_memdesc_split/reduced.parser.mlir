#a = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
%0 = ttg.local_alloc %x : (tensor<!tt.ptr<f32>>) -> !ttg.memdesc<4294967296x64x!tt.ptr<f32>, #s, #ttg.shared_memory>