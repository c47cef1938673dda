export class PageTimeoutError extends Error {}

/**
 * Settles as `work` does, or rejects with `PageTimeoutError`. A page in an endless loop never answers, so every call to
 * a page needs a timeout.
 */
export function withTimeout<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new PageTimeoutError(`the page did not answer within ${ms / 1000} s`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
    timer.unref();
  });
}
