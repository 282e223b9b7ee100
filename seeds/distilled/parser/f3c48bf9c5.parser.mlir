tt.func @f(%n: i32) {
%0 = scf.for %i = %n to %n step %n iter_args(%s = %n) -> (i32) : i32 {
scf.yield %i : i32
} {tt.num_stages = 0 : i32}
tt.return
}