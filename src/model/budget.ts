/**
 * A budget is money that several calls draw on. No call starts once it is spent, but calls that are under way may
 * overdraw it.
 */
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
