import type { Db } from "pg-boss";
import { ModelError } from "../model/failure.js";
import type { Model, Models, Prompt } from "../model/model.js";
import { SCHEMA } from "./database.js";

// Caps what each installation may spend on models in a day (UTC). The cap is checked before each call, so calls that
// are already under way can take the total past it.

/** Adds to what an installation spent on a day, and gives the day's total. */
export type SpendStore = (installation: number, day: string, usd: number) => Promise<number>;

export function memorySpend(): SpendStore {
  const totals = new Map<number, { day: string; usd: number }>();
  return async (installation, day, usd) => {
    const known = totals.get(installation);
    const total = (known?.day === day ? known.usd : 0) + usd;
    totals.set(installation, { day, usd: total });
    return total;
  };
}

export function postgresSpend(database: Db): SpendStore {
  const sql = `INSERT INTO ${SCHEMA}.spend VALUES ($1, $2, $3)
    ON CONFLICT (installation, day) DO UPDATE SET usd = spend.usd + excluded.usd RETURNING usd`;
  return async (...values) => Number((await database.executeSql(sql, values)).rows[0].usd);
}

/**
 * Returns a function that wraps an installation's models, so that they start no call once the day's budget is spent.
 */
export function dailyBudget(
  store: SpendStore,
  limitUsd: number,
  onError: (error: unknown) => void,
): (models: Models, installation: number) => Models {
  /**
   * For each installation, `owed` is the cost that has not reached the store yet, and `total` is the store's last
   * answer.
   */
  const accounts = new Map<number, { owed: number; day: string; total: number }>();

  /**
   * Adds a cost and returns the day's total. While the store is down, the total is what this server knows, so that an
   * outage fails no review and loses no cost.
   */
  async function addCost(installation: number, usd: number): Promise<number> {
    const day = new Date().toISOString().slice(0, 10);
    const account = accounts.get(installation) ?? { owed: 0, day, total: 0 };
    accounts.set(installation, account);
    const due = account.owed + usd;
    Object.assign(account, { owed: 0, day, total: account.day === day ? account.total : 0 });
    try {
      account.total = await store(installation, day, due);
    } catch (error) {
      account.owed += due;
      onError(error);
    }
    return account.total + account.owed;
  }

  function withBudget(model: Model, installation: number): Model {
    let counted = 0;
    async function ask<Reply>(prompt: Prompt<Reply>): Promise<Reply> {
      if ((await addCost(installation, 0)) >= limitUsd) {
        throw new ModelError("budget", {
          problem: "No model was asked.",
          cause: `This account has spent its daily budget of ${limitUsd} USD.`,
          fix: "Comment `/review` after midnight UTC, or ask whoever runs the App to raise DESIGN_GATE_DAILY_BUDGET.",
        });
      }
      return model.ask(prompt).finally(() => {
        // A model's usage is cumulative, so only the part that has not been counted yet is added.
        const fresh = model.usage().costUsd - counted;
        counted += fresh;
        return addCost(installation, fresh);
      });
    }
    return { ...model, ask };
  }

  return (models, installation) => ({ ...models, open: (options) => withBudget(models.open(options), installation) });
}
