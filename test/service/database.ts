import { randomBytes } from "node:crypto";
import pg from "pg";

export const DATABASE_URL = process.env.TEST_DATABASE_URL;

export function saySkipped(tests: string) {
  if (!DATABASE_URL) console.warn(`Skipped for want of PostgreSQL: ${tests}. Run: scripts/with-postgres.sh npm test`);
}

/** The address of a new, empty database on the test server. */
export async function freshDatabase() {
  const name = `design_gate_test_${randomBytes(6).toString("hex")}`;
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return Object.assign(new URL(DATABASE_URL), { pathname: `/${name}` }).href;
}
