module attributes {ttg.a = tensor<8x!tt.ptr<f32>>} {}
