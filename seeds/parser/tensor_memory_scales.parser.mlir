module attributes {ttg.a = #ttng.tensor_memory_scales_encoding<>} {}
