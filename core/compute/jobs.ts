import { agendaJobs } from "@/core/agenda/jobs";
import { lookupJobs } from "@/core/skills/lookup/jobs";
import { readJobs } from "@/core/skills/read/files/jobs";
import { tableJobs } from "@/core/skills/tables/jobs";
import { webJobs } from "@/core/web/jobs";

/** Everything that the compute worker runs. Outside the worker, import only the types. */
export const jobs = { ...webJobs, ...agendaJobs, ...lookupJobs, ...readJobs, ...tableJobs };

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type JobArgs<N extends JobName> = Parameters<Jobs[N]>[0];
export type JobValue<N extends JobName> = Awaited<ReturnType<Jobs[N]>>;
