import { JOBS, type JobName } from "./lab/jobs.js";

export default ({ job, args }: { job: JobName; args: unknown[] }): unknown => Reflect.apply(JOBS[job], undefined, args);
