// Kernels that differ in registers, shared memory and stack.
__device__ __noinline__ float helper(float *a, int n) {
  float t[50];
  for (int i = 0; i < 50; i++) t[i] = a[i] * a[i + n];
  return t[n % 50];
}

extern "C" __global__ void plain(float *a) { a[threadIdx.x] = 1; }

extern "C" __global__ void solver_tiled_(float *a) {
  __shared__ float t[1000];
  t[threadIdx.x] = a[0];
  __syncthreads();
  a[1] = t[999 - threadIdx.x];
}

extern "C" __global__ void sized(float *a) {
  extern __shared__ float d[];
  d[threadIdx.x] = a[0];
  __syncthreads();
  a[1] = d[999 - threadIdx.x];
}

extern "C" __global__ void calls(float *a, int n) { a[0] = helper(a, n); }
