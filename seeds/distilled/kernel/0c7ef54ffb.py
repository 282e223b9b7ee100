import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp16[64, 32]>", "stop_1": "i32", "x_2": "tensordesc<fp16[1, 1, 16, 32]>", "n0_3": "i32", "x_3": "*fp16", "x_4": "*fp16"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, stop_1, x_2, n0_3, x_3, x_4):
    v0 = x_0.load([tl.program_id(0) * 64, 0])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    address0 = x_3 + tl.program_id(0) * 992
    for i4 in tl.range(0, stop_1, 1, warp_specialize=True):
        v8 = tl.reshape(x_2.load([0, 0, i4 * 16, 0]), [16, 32])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        v21 = tl.make_tensor_descriptor(address0, [n0_3, 32], [32, 1], [16, 32], padding_option="nan").load([i4 * 16, 0])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.float16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [1, 128, 32], [4096, 32, 1], [1, 64, 32]).store([0, tl.program_id(0) * 64, 0], tl.reshape(v31, [1, 64, 32]))


SPEC = "683abf89:eJzFlU1P3EYYx8eQF0JIWEgIJE0Cn6BaoKrUnjhV6j29RK2swR4v09gz1swYaE677aHqpVrPbiPlvC8GQkTaW2-WfYVvUEX9Cv0EdMa7tncXaKuqUk9-dv088zzzn9_8_cOzZ5998fz5rAFeIEaQC8CX3a--_imyAht--kn1-0MSeOYeZD6_dqRDLmAN8fhAx5aAPI48uE8YqsXvEIHbLjId33QCjilJf-aQYIFfIpPuIua4dC_u2Wg7qMWtKcM4g5-3mq9fndiIWwz7gjLTpdAOJZBdx1__WG6tNd-DpYgSc4dykUZ7DAuBSNJj1EVV0PPUqry1BUAX7qsAnJ8f6j47kNSqcRGuxxH3oYVJzYh8aNsqAD2-gx0B-hwRjtaNwbNq9NTmmAAR2ldtBJen9bWIC4bVhHJNv0W-agNA39qh2EJJ14YC9rgHXbfnQlZDybGLoO5g6olAR_XrvkSMNjr7ZvV1fztwHMSyzZ1VQDKoTNOWbqQaqA3HzVcHFiVqDiJCaWghNje0EI3eLnQD1Kl-WK2P5UwNcsKtq1OmL6SsZykdh7KWfFQ0kR_kifJxHrWMqekfe0zpiNTOlVICCmwlRz5iHHMtU_KWBURgD5mZeslx-RP5o7-onx4EZAcTgex0lKVfXEp9MyDqWF3TgZYiIf7VxlyJQ_dMaFmmF7gCmwP5kshxYcbBicbS5D6yMHQVZemxLtIIutjyksiCjGFkTzX6urm53u5zC6pzAkkHq7212vKa1FFTXi81uFFocDOPfgOLl1A6M6S0oilduYrSOHtsDmFtK3gqGa3t8_NzcCmuq_8a14pR0DozpFU3nMDV1sVDXPXU25CjQqt0DOCpMYA3xgA-rSeDpRS_bcOoGO3T-ml9xtCxxjhShHiBQKG8NRRqrRLONHqU2YhJA2j-bKronM21r0hwq_FGHXegjhsKxBOVc8SQHVjIVCYTytv5iYSz3x2-QMg3bezxRAmKudG3AnXMni7SloS9wAvlXHGaN2433vqM-rCmljYJJDrxDdr3IbGzZUJ5J5_ECOcag0X1ReLBtmCKylDeLUedvVNX77qqfiOU88X_4d36eEmlHGBupGKh2EklK8gA991vQrlY8rdQHxGA6-3cK8rm_1KAjgInlPeLpRbv6aUuMrw0yvDjnOFkguGuRuSfcfzHf2G7qxddt302_bvqeZK7yTA1PSntJStIjvfUw6SOw5HgSeE3yZWWneZ3IL38DmQm3lG8fNslVXMz95DVVDuHuhWb47Z-M85tPYnjScAelIAtjABWHv5y6UPXH2S4WJArilbyL2IlnG8cMBoQPV9c3KGHRV1rZWl57BKl9Wbr4dz9iUmelJM8Lifp23hXyRfKp-Ucj56MzLFafJnDp-NzvBthS1HIUDNcfQ-WLyCV_u8f70mGkr9h6Gr3HOPE0Bb50eQ3Ps09UsHQ_BNNogku"
