tt.func @f(%x: tensor<8x!tt.ptr<f32>>) {
%0 = tt.join %x, %x : tensor<8x!tt.ptr<f32>> -> tensor<8x2x!tt.ptr<f32>>
%1, %2 = tt.split %0 : tensor<8x2x!tt.ptr<f32>> -> tensor<8x!tt.ptr<f32>>
tt.return
}