// Reports paths into one person's home folder, which work on no other machine.
import type { Hit, Rule } from "./rule.js";

/**
 * Matches a home folder on macOS, Linux or Windows and captures the user's name. Parts of web addresses and routes such
 * as `GET /home/feed/` do not match.
 */
const HOME =
  /(?:(?<![\w./~}:-]|(?:GET|POST|PUT|PATCH|DELETE) )|(?<=file:\/\/))(?:\/(?:mnt\/)?[a-z](?=\/Users))?(?:\/(?:Users|home)\/|[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))(\p{L}[\p{L}\d._-]{0,40})(?=[/\\])/gu;
/** These names belong to no person: they are placeholders, accounts of containers and CI, or pages under `/home`. */
const GENERIC_NAME =
  /^(?:(?:my|your|some|test|app|dev)?[_-]?(?:user|name|username)\d?|you|me|foo|bar|alice|bob|jane|john|example|someone|x+|shared|public|default|runner|node|app|dev|agent|ubuntu|ec2-user|vscode|linuxbrew|git|deploy|jenkins|circleci|vagrant|nonroot|jovyan|www|site|settings|dashboard|feed|profile|components)$/i;

export const homePath: Rule = {
  id: "home-path",
  severity: "medium",
  grouped: true,
  title: (names) => `Paths lead into someone's home folder: ${names}`,
  why: "They work on one machine only, so nobody else can follow them.",
  fix: "Give each path from the repository's root, or start it with `~`.",
  find: ({ lines }) =>
    lines.flatMap((text, at) =>
      [...text.matchAll(HOME)].flatMap(([home, name = ""]): Hit[] =>
        GENERIC_NAME.test(name) ? [] : [{ line: at + 1, key: home, name: `\`${home}\`` }],
      ),
    ),
};
