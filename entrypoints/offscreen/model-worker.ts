import { serveJobs } from "@/core/compute/serve";

serveJobs({});
