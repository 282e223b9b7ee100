tt.func @f(%p: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %v: f32) {
%0 = tt.atomic_rmw fadd, acq_rel, gpu, %p, %v : (!tt.ptr<f32>, f32) -> f32
tt.return
}
