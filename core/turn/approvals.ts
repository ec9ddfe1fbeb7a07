import { LIMITS } from "@/core/limits";
import type { Store } from "@/core/store/store";

export async function openApproval(store: Store, turnId: string): Promise<string> {
  const id = crypto.randomUUID();
  await store.approvals.add({ id, turnId, expiresAt: Date.now() + LIMITS.approvalMs, state: "pending" });
  return id;
}

/** Settles an approval once: undefined when it is not pending. Call it in the transaction that resumes its turn. */
export async function settleApproval(
  store: Store,
  id: string,
  approved: boolean,
): Promise<"used" | "denied" | "void" | undefined> {
  const approval = await store.approvals.get(id);
  if (approval?.state !== "pending") return undefined;
  const state = !approved ? "denied" : Date.now() > approval.expiresAt ? "void" : "used";
  await store.approvals.update(id, { state });
  return state;
}
