module attributes {ttg.a = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>} {}
