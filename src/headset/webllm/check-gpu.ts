export type GpuCheck =
  | { ok: true; f16: boolean; adapter: string; limits: Record<string, number> }
  | { ok: false; fault: 'no-webgpu' | 'no-adapter' | 'limits'; cause: string };

/** The least with which WebLLM starts. */
const LEAST = {
  maxBufferSize: 256 * 2 ** 20,
  maxStorageBufferBindingSize: 128 * 2 ** 20,
  maxComputeWorkgroupStorageSize: 32 * 2 ** 10,
  maxStorageBuffersPerShaderStage: 10,
} as const;
const NAMES = Object.keys(LEAST) as (keyof typeof LEAST)[];

/** Whether WebLLM could start here, found out without loading its 6 MB. */
export async function checkGpu(): Promise<GpuCheck> {
  if (!navigator.gpu) return { ok: false, fault: 'no-webgpu', cause: 'this browser has no WebGPU' };
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return { ok: false, fault: 'no-adapter', cause: 'WebGPU offers no adapter' };
  const { limits, features, info } = adapter;
  const short = NAMES.filter((name) => limits[name] < LEAST[name]);
  if (short.length > 0) {
    const cause = short.map((name) => `${name} is ${limits[name]}, under ${LEAST[name]}`).join('; ');
    return { ok: false, fault: 'limits', cause };
  }
  return {
    ok: true,
    f16: features.has('shader-f16'),
    adapter: `${info.vendor} ${info.architecture}`.trim(),
    limits: Object.fromEntries(NAMES.map((name) => [name, limits[name]])),
  };
}
