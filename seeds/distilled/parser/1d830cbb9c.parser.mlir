tt.func @f(%x: tensor<4x8x!tt.ptr<f32>>) {
%0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({
^bb0(%a: !tt.ptr<f32>, %b: !tt.ptr<f32>):
tt.reduce.return %a : !tt.ptr<f32>
}) : (tensor<4x8x!tt.ptr<f32>>) -> tensor<4x!tt.ptr<f32>>
tt.return
}