module attributes {ttg.a = #ttg.padded_shared<[64:+4] {order = [1, 0], shape = [16, 64]}>} {}
