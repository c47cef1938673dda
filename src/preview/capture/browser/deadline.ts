export class PageTimeoutError extends Error {}

/** Settles as `work` does, or fails with `TimeUp`. A page in an endless loop answers nothing, so no call goes without. */
export function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new PageTimeoutError(`the page did not answer within ${ms / 1000} s`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
    timer.unref();
  });
}
