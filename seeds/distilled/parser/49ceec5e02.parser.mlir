tt.func @f(%x: tensor<4x8xi8>) {
%0 = tt.trans %x {order = array<i32: 1, 0>} : tensor<4x8xi8> -> tensor<8x4xi8>
tt.return
}