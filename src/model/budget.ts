/** Money that several calls draw on. No call starts once it is gone; calls already under way may overdraw it. */
export interface Budget {
  remainingUsd(): number;
  spend(usd: number): void;
}

export function createBudget(limitUsd: number): Budget {
  let remaining = limitUsd;
  return {
    remainingUsd: () => remaining,
    spend: (usd) => {
      remaining -= usd;
    },
  };
}
