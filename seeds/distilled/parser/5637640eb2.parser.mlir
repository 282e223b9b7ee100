tt.func @f(%p: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %v: i32) {
%0 = tt.atomic_rmw fadd, acq_rel, gpu, %p, %v : (!tt.ptr<i32>, i32) -> i32
tt.return
}