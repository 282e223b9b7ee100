import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[64, 64]>", "x_2": "tensordesc<fp16[1, 8, 64]>", "x_3": "*fp16"}
ATTRS = {"x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "waves_per_eu": 2}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([64, 8], 0.0, tl.float32)
    v8 = v0
    for i1 in range(0, stop_0, 1):
        v3 = x_1.load([i1 * 64, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = tl.reshape(x_2.load([0, 0, i1 * 64]), [8, 64])
        v6 = tl.permute(v5, (1, 0))
        v7 = tl.dot(v4, v6, v8)
        v8 = v7
    v9 = v8.to(tl.float16)
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 512, [64, 8], [8, 1], [64, 8]).store([0, 0], v9)


SPEC = "94377bc0:eJydlLuO20YUhoeyZMtB-uQpAu0uEiBpoip1CqdxM5glD6WByRliZrgSXFmliwC8rAW4CyBRXG9krL1wk44ga72Cy7xCys0Zalda5QIYruaQc_nP-f458_LJk59-efr0C4c8AyUgIOS3L6__enU55tEPI3_6_beDl29EHNIJU5HuXtpQGzYCXb0DwU4DoH5E_VhzKZr3mglu-HOg8gyUH8hJVXhwGo-q9YSdgaYRKApx50PIjOJTyoU2igopnnk8rK5ZgDuoH8R6TD0QUoXVW-2OwYtRZcyFqfKO42z-lHlyPr9wJe5mwqQZyZZ-dHKcDfvJrDhjQQyLwTeDF8l84UuVZv3ddEp-LRQTI8hJz7nEZDTXBoSp36pYGB6CLU2Zer3_hOj-l4yai1jYVMCr77O4DqSMaCyUDALqM9dIVf3hcb0tibkuDePAcHoa-z6ouvQDZlC5vrJYqY7A5SxAcPXabrJUA-6GdekypTh4ZLay4nRwvtIuC5jqNQt-cpzmWeZkNkqyzq7KV_MrD7SreIRZ0EAyL80e2Nmj77LhMPlIvi6loGOpTVNOFG_zKDBxGFTtcEKKEP3T54SQ4ZJNMbq5uSFvrKdjpDfYh0ek1BFzuRg5ZcQ8DwNS6DH3DVlpEBqOnO04cIoWLSlhaonrbOMMhyXazzHXbGinIWolycodS-5CvfSYYUufCyiw4hHUNu1TpmGHpVkHwKwotVmSBaawfA5KzhZTevR6tYXdFr75mdTtUU2Tt9IoiTCqZF7iNQhjA2nW3TFKH8wKqTxQmUPwGv0bZ-92af9TcDr_hdPZ4-zucTqfjbO7cX7c4cQC_xdooUO8lJ9G1DkgenxItEfq7VmINHesfo7_rHTu9A_JPrwj2097B2QXnsT-fbS7unn3YWf2O7ZLjO3CDOjmRZI-mi9dpnHd4_0x_dmFkrGwmVZ4zrt7DmGjKEjSxx_JV3fG1HfGNFtjlrbmrSs58mlNydGUvSfV3pPqsz0Z9neO9G_9yDcdFLy6e1FuVzZX-yemXV-vJzhQ6fsajK4PDfSs2tbAfzSAdenk0KUuabYbmrqqkuRv2v2JZA=="
