tt.func @f(%a: tensor<16x16xi16>, %c: tensor<16x16xi64>) {
%0 = tt.dot %a, %a, %c : tensor<16x16xi16> * tensor<16x16xi16> -> tensor<16x16xi64>
tt.return
}