tt.func @f(%x: tensor<4x8xf32>) {
%0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({
^bb0(%a: f32, %b: f32):
tt.reduce.return %a : f32
}) : (tensor<4x8xf32>) -> tensor<4xf32>
tt.return
}