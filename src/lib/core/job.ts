/** A long computation that yields its progress, from 0 to 1. */
export type Job<Result> = Generator<number, Result, void>;

export type JobMessage<Result> = { progress: number } | { result: Result };

const PROGRESS_STEP = 0.01;

/** A worker's side of `runJob`: runs the job to its end, and posts progress and then the result. */
export function serveJob<Result>(job: Job<Result>, post: (message: JobMessage<Result>) => void): void {
  let posted = -1;
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return post({ result: step.value });
    if (step.value - posted >= PROGRESS_STEP) post({ progress: (posted = step.value) });
  }
}
