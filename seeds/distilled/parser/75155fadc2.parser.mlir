module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 32 : i32} {
tt.func @f(%x: i32) {
ttg.warp_specialize(%x)
default {
ttg.warp_yield
}
partition0(%a: i32) num_warps(2) {
ttg.warp_return
} : (i32) -> ()
tt.return
}
}