module attributes {ttg.a = #ttg.linear<{register = [[0, 1]], lane = [[1, 0], [2, 0], [4, 0], [0, 2], [0, 4]], warp = [[8, 0], [0, 0]], block = []}>} {}
