import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "constexpr", "x_1": "*fp32", "x_2": "*fp32", "x_3": "*fp32"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2}


@triton.jit
def function2(i0, x_1, x_2):
    offsets0 = tl.program_id(0) * 4 + tl.program_id(2) * 8 + tl.arange(0, 4)
    v1 = tl.load(x_1 + i0 * 16 + offsets0)
    offsets1 = tl.minimum(tl.program_id(2) * 4 + tl.arange(0, 4), 6 - 1)
    v2 = tl.load(x_2 + 4 + offsets1)
    v3 = tl.interleave(v1, v2)
    v4 = tl.floor(v3)
    return v4


@triton.jit(noinline=True)
def function3(i0, x_1, x_2, x_3):
    v5 = function2(i0, x_1, x_2)
    v6 = libdevice.tanh(v5)
    tl.atomic_add(x_3 + tl.program_id(0) * 8 + tl.arange(0, 8), v6)
    return


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    i0 = 0
    while i0 < stop_0:
        function3(i0, x_1, x_2, x_3)
        i0 += 1


SPEC = "13ba0290:eJy9lD1u2zAUgCnHMYx2yQ3aIzjJ1gP0BMmShaClJ4mwRAokFRud4m7tUEhyaqBdI1l2miBt0QMI0tyhF-hVXMp_iN1kalAtfHp8JKXv09O7k5PXp2dnzwzUA8HAQ-hX6_TDxy8uDV459uDwsNN5P2Ohj_tEBLJ5XYdSEQfk3ldgpOsBtgNsh5JyVn2ThFFF3wDm5yBsj_fLzIJu6BQ3fXIOEgcgMISNHz5Rgg4wZVIJzDjrWdQvsl5AzF7xnXh6Iba9ULrYAsaFX9xK0wUr1Ie5lKli1DAaPz-HoygeZ32XehBFb1OpeGBMQ1ZXgFUOJ3UCdy4n0iQeEUZ1RY-P4lGcoKSO9NpUT3hRNJwyTplHGVQX8SgaLfNxsp-kdqCXtKNhbhIhKFioLrgcpx4nVpwYq4Jm9Bu9yPuCKgWszAT3oIMWw9FyOE67RELmayrysonaKCUDHaE5ms9qUi5hTqfIuLBAxCiXmgNljpEHxLJ0gDLpUluhiQQmoWNkWoBQKIeBPk_J-CDXGKkFMq6nINA7I3RwJ0KmqA94VVZuEqvq8qavB8xtW4KenpgupyaUqUUUSW2NI9PYHChnISMedZiGmnOG61cp10CqnEgZ-nqzO-UKHjourvE7IMrJSkQqeF-Wtyb3g1DfY5_IXpkuPA6vBvjw06Qb2jaIBcuDcnFyVRVFtMbcuIf55Q7mYgtzsUKMUHOFeL6FuPEoYmOJuLmNuLlB3HoIMfonxJn09Wf2lIwzsBzoZKZH_OBR3kdbvJ-Xy8dYAr-udxMe6F6Nk731558YjYuLaJzpfuYiTprrfLyn03FzPPNo14Jz_WJx0tpM7g-ndshMpf8LqSLM1TtcE8V9amKNPIpb92RWS5nLLlkILXaFoo3Q-ZP0TPsvoe0HhFa7Qqv_JHQqXS3J09GOyCsJ-k8pTR7AQufxdvtU93Tq6w9UI5dt"
