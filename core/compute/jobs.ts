/**
 * Everything that the compute worker runs, by name. The worker's entry point lists the jobs and adds them to this interface,
 * so that nothing below the skills names one.
 *
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Jobs {}

type Job = (args: never, context: never) => unknown;
export type JobName = keyof Jobs;
export type JobArgs<N extends JobName> = Parameters<Extract<Jobs[N], Job>>[0];
export type JobValue<N extends JobName> = Awaited<ReturnType<Extract<Jobs[N], Job>>>;
