// Remembers which repositories take settings from which, so that a push to a shared repository reaches just those. Nothing
// is lost with this memory: the timed sweep finds the same changes later, and fills it again.
import type { Db } from "pg-boss";
import type { GitHubApp } from "../github/app.js";
import { SCHEMA } from "./database.js";
import type { RepositoryRef } from "./job.js";

/** The names of sources are in lower case. */
export interface Dependants {
  add(dependant: RepositoryRef, source: string): Promise<void>;
  of(installation: number, source: string): Promise<string[]>;
}

export function memoryDependants(): Dependants {
  const known = new Map<string, Set<string>>();
  return {
    async add({ installation, repo }, source) {
      const key = `${installation} ${source}`;
      known.set(key, (known.get(key) ?? new Set<string>()).add(repo));
    },
    of: async (installation, source) => [...(known.get(`${installation} ${source}`) ?? [])],
  };
}

export function postgresDependants(database: Db): Dependants {
  const table = `${SCHEMA}.dependants`;
  return {
    async add({ installation, repo }, source) {
      const sql = `INSERT INTO ${table} VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`;
      await database.executeSql(sql, [installation, source, repo]);
    },
    async of(installation, source) {
      const sql = `SELECT repo FROM ${table} WHERE installation = $1 AND source = $2`;
      return (await database.executeSql(sql, [installation, source])).rows.map(({ repo }) => repo);
    },
  };
}

/** Wraps the App, so that every repository which opens another for its settings is noted as a dependant of that one. */
export function notingDependants(app: GitHubApp, dependants: Dependants, onError: (error: unknown) => void): GitHubApp {
  return {
    ...app,
    async connect(at, opened) {
      const github = await app.connect(at, opened);
      const { neighbours } = github;
      const open: typeof neighbours.open = async (name) => {
        if (name !== at.repo) await dependants.add(at, name.toLowerCase()).catch(onError);
        return neighbours.open(name);
      };
      return { ...github, neighbours: { ...neighbours, open } };
    },
  };
}
