// One warp loads from shared memory and stores to it, once for each line of the input: the bytes of an element, then
// each lane's element, or -1 if the lane takes no part. It is CUDA C because flang 22 moves no 16 bytes at once.
#include <cstdio>

struct Lanes { int element[32]; };

template <int BYTES> __global__ void touch(Lanes lanes) {
  __shared__ __align__(128) char tile[32768];
  int element = lanes.element[threadIdx.x];
  if (element < 0) return;
  unsigned at = __cvta_generic_to_shared(tile) + element * BYTES, a, b, c, d;
  if (BYTES == 4)
    asm volatile("ld.volatile.shared.b32 %0, [%1]; st.volatile.shared.b32 [%1], %0;" : "=r"(a) : "r"(at));
  if (BYTES == 8)
    asm volatile("ld.volatile.shared.v2.b32 {%0, %1}, [%2]; st.volatile.shared.v2.b32 [%2], {%0, %1};"
                 : "=r"(a), "=r"(b) : "r"(at));
  if (BYTES == 16)
    asm volatile("ld.volatile.shared.v4.b32 {%0, %1, %2, %3}, [%4]; st.volatile.shared.v4.b32 [%4], {%0, %1, %2, %3};"
                 : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "r"(at));
}

int main() {
  for (int bytes; scanf("%d", &bytes) == 1;) {
    Lanes lanes;
    for (int &element : lanes.element)
      if (scanf("%d", &element) != 1) return 1;
    (bytes == 4 ? touch<4> : bytes == 8 ? touch<8> : touch<16>)<<<1, 32>>>(lanes);
  }
  return cudaDeviceSynchronize();
}
