// Control flow that patching could break.
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <vector>

#define EXPORT extern "C" __attribute__((noinline, visibility("default")))

static volatile long sink;

struct Cleanup {
    long *counter;
    ~Cleanup() { *counter += 1000; }
};

EXPORT void thrower(long x) {
    if (x % 3 == 0) throw std::runtime_error("three");
    if (x % 5 == 0) throw x;
}

EXPORT long exceptions(long x) {
    long result = 0;
    try {
        Cleanup cleanup{&result};
        thrower(x);
        result += 1;
    } catch (const std::runtime_error &) {
        result += 20;
    } catch (long thrown) {
        result += thrown;
    }
    return result;
}

EXPORT long jump_table(long x) {
    switch (x) {
    case 0: return sink + 0x10001;
    case 1: return (sink + 1) * 0x20003;
    case 2: return sink ^ 0x30005;
    case 3: return sink - 0x40007;
    case 4: return sink | 0x50009;
    case 5: return (sink + 2) * 0x6000b;
    case 6: return 0x7000d - sink;
    default: return -1;
    }
}

EXPORT long is_odd(long x);
EXPORT long is_even(long x) { return x == 0 ? 1 : is_odd(x - 1); }
EXPORT long is_odd(long x) { return x == 0 ? 0 : is_even(x - 1); }
// Overflows the stack unless the calls stay jumps.
EXPORT long tail_calls(long x) { return is_even(x + 2000000); }

EXPORT long only_in_threads(long x) { return jump_table(x % 8) + exceptions(x); }

EXPORT long threads(long x) {
    std::vector<long> sums(4);
    std::vector<std::thread> pool;
    for (long &sum : sums)
        pool.emplace_back([&sum, x] { for (long i = 0; i < 200; i++) sum += only_in_threads(i + x); });
    for (auto &thread : pool) thread.join();
    return sums[0] + sums[1] + sums[2] + sums[3];
}

// The store is the only instruction long enough for a probe, so it faults inside a stub.
EXPORT long faulting_store(long address) {
    *reinterpret_cast<volatile int *>(address) = 0x12345678;
    return 0;
}
EXPORT long calls_faulting_store(long address) { return faulting_store(address) + sink; }

EXPORT long recurses(long depth) { return depth < 0 ? 0 : recurses(depth + 1) ^ sink; }
EXPORT long divides(long x) { return (sink + 1000) / x; }
EXPORT long aborts(long) { std::abort(); }
EXPORT long traps(long) { __builtin_trap(); }
