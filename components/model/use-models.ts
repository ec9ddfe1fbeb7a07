import { useEffect, useState } from "react";
import type { LocalModel } from "@/core/model/catalog";
import { modelsFor, thisDevice } from "@/core/model/device";

let checked: Promise<LocalModel[]> | undefined;

/** The models that this computer can run, the best first; none until it has been checked. */
export function useRunnableModels(): LocalModel[] {
  const [models, setModels] = useState<LocalModel[]>([]);
  useEffect(() => void (checked ??= thisDevice().then(modelsFor)).then(setModels), []);
  return models;
}
