export const webJobs = {};
