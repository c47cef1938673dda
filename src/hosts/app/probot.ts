import { connectApp } from "../../github/app.js";
import { messageOf, ProblemError } from "../../problem.js";
import type { ServiceParts } from "../../service/service.js";
import { type AppSettings, apiUrlOf } from "./settings.js";

/** Probot is left out of the bundle, because only `serve` needs it. */
export async function loadProbot(): Promise<typeof import("probot")> {
  try {
    return await import(/* webpackIgnore: true */ "probot");
  } catch (error) {
    throw new ProblemError({
      problem: "`serve` needs Probot, which could not be loaded.",
      cause: `${messageOf(error)}.`,
      fix: "Run `npm ci` in Design Gate's folder, or install it as a package: dist/ alone does not hold Probot.",
    });
  }
}

/** Probot checks signatures, signs in as the App and writes the log. */
export async function startProbot(settings: AppSettings): Promise<Pick<ServiceParts, "app" | "verify" | "log">> {
  const { Probot } = await loadProbot();
  const apiUrl = apiUrlOf(settings);
  const probot = new Probot({
    appId: settings.APP_ID,
    privateKey: settings.PRIVATE_KEY,
    secret: settings.WEBHOOK_SECRET,
    baseUrl: apiUrl,
    logLevel: settings.LOG_LEVEL,
    logFormat: settings.LOG_FORMAT,
  });
  const octokit = await probot.auth();
  // Probot is asked only for the JWT, which takes no request. When it is asked directly for an installation's token, it
  // ignores `baseUrl`.
  const jwt = async (): Promise<string> => ((await octokit.auth({ type: "app" })) as { token: string }).token;

  return {
    // This is the parent of `probot.log`, which itself writes the key "name" twice in each line. Strict parsers refuse
    // that.
    log: Object.getPrototypeOf(probot.log),
    app: connectApp({ apiUrl, graphqlUrl: settings.GITHUB_GRAPHQL_URL, jwt }),
    async verify({ body, ...signed }) {
      // Probot returns the error for a wrong signature instead of throwing it.
      const event = await probot.webhooks.verifyAndParse({ ...signed, payload: body });
      if (event instanceof Error) throw event;
      return event.payload;
    },
  };
}
