import { serveJobs } from "@/core/compute/serve";
import { modelJobs } from "@/core/model/jobs";

serveJobs(modelJobs);
