tt.func @f(%a: tensor<16x16xf16>, %c: tensor<16x16xf32>) {
%0 = tt.dot %a, %a, %c : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
tt.return
}