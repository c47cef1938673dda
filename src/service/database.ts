import type { PgBoss } from "pg-boss";
import { messageOf, ProblemError } from "../problem.js";

/** This schema holds pg-boss's tables and those of spending and of dependants. */
export const SCHEMA = "design_gate";

/** Connects to PostgreSQL, and creates any tables that are missing. */
export async function openDatabase(url: string, onError: (error: unknown) => void): Promise<PgBoss> {
  const { PgBoss } = await import(/* webpackIgnore: true */ "pg-boss");
  // By default a dead worker's job would be noticed up to two minutes later.
  const intervals = { superviseIntervalSeconds: 2, monitorIntervalSeconds: 2, maintenanceIntervalSeconds: 600 };
  const boss = new PgBoss({
    connectionString: url,
    schema: SCHEMA,
    schedule: false,
    connectionTimeoutMillis: 5000,
    ...intervals,
  });
  boss.on("error", onError);
  try {
    await boss.start();
    // IF NOT EXISTS alone fails when two servers start together.
    await boss.getDb().executeSql(`
      SELECT pg_advisory_xact_lock(hashtext('${SCHEMA}.spend'));
      CREATE TABLE IF NOT EXISTS ${SCHEMA}.spend (
        installation bigint, day date, usd double precision NOT NULL, PRIMARY KEY (installation, day)
      );
      CREATE TABLE IF NOT EXISTS ${SCHEMA}.dependants (
        installation bigint, source text, repo text, PRIMARY KEY (installation, source, repo)
      )`);
    return boss;
  } catch (error) {
    await boss.stop({ graceful: false }).catch(() => {});
    throw new ProblemError({
      problem: "The database could not be opened.",
      cause: `PostgreSQL's client said: ${messageOf(error instanceof AggregateError ? error.errors[0] : error)}.`,
      fix: `Check DATABASE_URL, and that its user may create the schema ${SCHEMA}. Or unset it to run on one machine.`,
    });
  }
}
