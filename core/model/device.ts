import { CPU_MODEL, GPU_MODELS, LIBRARY_FOLDER, type LocalModel } from "./catalog";

interface Adapter {
  features: { has(name: string): boolean };
  limits: Record<string, number>;
  info?: { isFallbackAdapter?: boolean };
}

export interface Device {
  adapter?: Adapter | null;
  /** Only Chrome reports it. */
  memoryGb?: number;
  isPackaged(library: string): Promise<boolean>;
}

/** web-llm refuses an adapter that has less. */
const LEAST_LIMITS = {
  maxBufferSize: 2 ** 28,
  maxStorageBufferBindingSize: 2 ** 27,
  maxComputeWorkgroupStorageSize: 2 ** 15,
  maxStorageBuffersPerShaderStage: 10,
};
const UNREPORTED_MEMORY_GB = 4;

export async function thisDevice(): Promise<Device> {
  const { gpu, deviceMemory } = navigator as { gpu?: { requestAdapter(): Promise<unknown> }; deviceMemory?: number };
  return {
    adapter: (await gpu?.requestAdapter().catch(() => null)) as Adapter | null,
    memoryGb: deviceMemory,
    isPackaged: (library) =>
      fetch(`/${LIBRARY_FOLDER}/${library}`).then(
        ({ ok }) => ok,
        () => false,
      ),
  };
}

/** The models that this computer can run, the best first. A software adapter is slower than the CPU engine. */
export async function modelsFor({
  adapter,
  memoryGb = UNREPORTED_MEMORY_GB,
  isPackaged,
}: Device): Promise<LocalModel[]> {
  const usable =
    adapter &&
    !adapter.info?.isFallbackAdapter &&
    Object.entries(LEAST_LIMITS).every(([name, least]) => (adapter.limits[name] ?? 0) >= least);
  const fitting = usable
    ? GPU_MODELS.filter((model) => model.memoryGb <= memoryGb && model.needsF16 === adapter.features.has("shader-f16"))
    : [];
  const packaged = await Promise.all(fitting.map(({ library }) => isPackaged(library)));
  return [...fitting.filter((_, at) => packaged[at]), CPU_MODEL];
}
