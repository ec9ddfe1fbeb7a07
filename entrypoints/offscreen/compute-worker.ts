import "@/core/no-eval";
import { jobs } from "@/core/compute/jobs";
import { serveJobs } from "@/core/compute/serve";

serveJobs(jobs);
