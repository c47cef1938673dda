// Reads and checks the App's settings. Every wrong setting is reported at once, before the server starts.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import type { Environment } from "../../environment.js";
import { UsageError } from "../../problem.js";
import { decodeText } from "../../text/decode.js";
import { journeySecrets, previewHeaders } from "./preview-headers.js";
import { parsePrivateKey } from "./private-key.js";

// Each `error` below completes the sentence "NAME must be …". None repeats the value, which may be a secret.

const whole = (min: number, max: number): z.ZodCoercedNumber => {
  const error = `a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const oneOf = <const Word extends string>(...words: Word[]): z.ZodType<Word, string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, { error: `one of ${words.join(", ")}` }));
const list = (item: RegExp, error: string): z.ZodType<string[], string | undefined> =>
  z
    .string()
    .transform((text) => text.toLowerCase().match(/[^\s,;]+/g) ?? [""])
    .refine((items) => items.every((each) => item.test(each)), { error })
    .default([]);
const address = z.url({ protocol: /^https?$/, error: "an http or https address" });

/** The addresses of this server and of GitHub. `serve --register` needs only these, as it has no credentials yet. */
const addressSchema = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: whole(0, 65_535).default(3000),
  WEBHOOK_PATH: z
    .string()
    .regex(/^\/[^\s?#]*$/, { error: "a path that starts with /" })
    .default("/api/github/webhooks"),
  GITHUB_API_URL: address.optional(),
  GITHUB_GRAPHQL_URL: address.optional(),
  GHE_HOST: z
    .string()
    .regex(/^[\w.-]+(:\d+)?$/, { error: "a host name, without https://" })
    .optional(),
  GHE_PROTOCOL: oneOf("https", "http").default("https"),
});

const schema = addressSchema.extend({
  APP_ID: z.string({ error: "set to the App's id" }).regex(/^[1-9]\d*$/, { error: "the App's id, which is a number" }),
  PRIVATE_KEY: z
    .string({ error: "set to the App's private key, or PRIVATE_KEY_PATH to its file" })
    .transform(parsePrivateKey)
    .pipe(z.string({ error: "the whole of the App's .pem file (if PRIVATE_KEY_PATH is set, that file)" })),
  WEBHOOK_SECRET: z.string({ error: "set to the App's webhook secret" }),
  LOG_LEVEL: oneOf("trace", "debug", "info", "warn", "error", "fatal").default("info"),
  LOG_FORMAT: oneOf("json", "pretty").default("json"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, { error: "a postgres:// address" })
    .optional(),
  DESIGN_GATE_ROLE: oneOf("all", "receiver", "worker").default("all"),
  DESIGN_GATE_STATE_SECRET: z.string().optional(),
  DESIGN_GATE_METRICS_TOKEN: z.string().optional(),
  DESIGN_GATE_ACCOUNTS: list(/^[\w-]+$/, "account names with commas between, such as acme,globex"),
  DESIGN_GATE_DAILY_BUDGET: z.coerce
    .number({ error: "a number of US dollars, such as 50" })
    .min(0, { error: "0 or more" })
    .default(50),
  DESIGN_GATE_REVIEWS: whole(1, 1000).default(8),
  DESIGN_GATE_MODEL_CALLS: whole(1, 1000).default(20),
  DESIGN_GATE_MAX_BROWSERS: whole(1, 100).default(2),
  DESIGN_GATE_PRIVATE_HOSTS: list(/^[\w.*:[\]-]+$/, "host patterns with commas between, such as *.corp.example"),
  DESIGN_GATE_SANDBOX: oneOf("on", "off").default("on"),
  DESIGN_GATE_PREVIEW_HEADERS: previewHeaders,
  DESIGN_GATE_JOURNEY_SECRETS: journeySecrets,
  DESIGN_GATE_SWEEP_SECONDS: whole(1, 86_400).default(900),
  DESIGN_GATE_DRAIN_SECONDS: whole(0, 3600).default(20),
});

export type AppSettings = z.infer<typeof schema>;
export type AddressSettings = z.infer<typeof addressSchema>;

export function wrongSettings(faults: string[]): UsageError {
  return new UsageError({
    problem: "The App cannot start with these settings.",
    cause: faults.join(" "),
    fix: "Set them in the environment or in .env (docs/app.md lists them). `design-gate serve --register URL` makes a new App and writes its credentials there.",
  });
}

/** `others` are faults that were found outside the schema. They are reported together with the schema's own. */
function parse<Settings>(shape: z.ZodType<Settings>, variables: Environment, others: string[] = []): Settings {
  const { data, error } = shape.safeParse(variables);
  const faults = [
    ...new Set(error?.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`)),
    ...others,
  ];
  if (!data || faults.length > 0) throw wrongSettings(faults);
  return data;
}

export function readSettingFile(name: string, path: string, folder: string): string {
  try {
    return decodeText(readFileSync(resolve(folder, path)), name);
  } catch (error) {
    const { code = "not text" } = error as NodeJS.ErrnoException;
    throw wrongSettings([`${name} must be the path of a file that can be read (${code}).`]);
  }
}

/**
 * Finds variables whose names are nearly those of settings. A misspelt allow-list or budget would otherwise leave the
 * App open without a word.
 */
function misspellings(variables: Environment): string[] {
  const known = Object.keys(schema.shape).filter((name) => name.startsWith("DESIGN_GATE_"));
  return Object.keys(variables).flatMap((name) => {
    // Only near misses are refused, because the models, the browser and Kubernetes have variables with this prefix too.
    const meant = !known.includes(name) && known.find((other) => distance(name, other) <= 2);
    return meant ? [`${name} is no setting: did you mean ${meant}?`] : [];
  });
}

export function readAddressSettings(variables: Environment): AddressSettings {
  return parse(addressSchema, variables);
}

export function readSettings(variables: Environment, folder: string): AppSettings {
  const { PRIVATE_KEY, PRIVATE_KEY_PATH: path, DESIGN_GATE_ROLE: role = "all", DATABASE_URL } = variables;
  const key = PRIVATE_KEY ?? (path && readSettingFile("PRIVATE_KEY_PATH", path, folder));
  const lacksDatabase = /^(receiver|worker)$/i.test(role) && !DATABASE_URL;
  const faults = lacksDatabase ? ["DESIGN_GATE_ROLE needs DATABASE_URL, through which receivers reach workers."] : [];
  return parse(schema, { ...variables, PRIVATE_KEY: key }, [...faults, ...misspellings(variables)]);
}

/** `GITHUB_API_URL` wins over `GHE_HOST`, which is Probot's way to name a GitHub Enterprise Server. */
export function apiUrlOf({ GITHUB_API_URL, GHE_HOST, GHE_PROTOCOL }: AddressSettings): string {
  const url = GITHUB_API_URL ?? (GHE_HOST ? `${GHE_PROTOCOL}://${GHE_HOST}/api/v3` : "https://api.github.com");
  return url.replace(/\/+$/, "");
}
