
#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
%0 = ttg.local_alloc : (tensor<16x64xindex>) -> !ttg.memdesc<16x64xindex, #s, #ttg.shared_memory>