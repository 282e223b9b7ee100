tt.func @f(%x: tensor<8xi16>) {
%0 = tt.join %x, %x : tensor<8xi16> -> tensor<8x2xi16>
%1, %2 = tt.split %0 : tensor<8x2xi16> -> tensor<8xi16>
tt.return
}