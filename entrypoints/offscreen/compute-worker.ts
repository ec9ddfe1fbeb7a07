import "@/core/no-eval";
import { serveJobs } from "@/core/compute/serve";
import { jobs } from "./jobs";

serveJobs(jobs);
