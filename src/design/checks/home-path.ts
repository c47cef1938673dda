import type { Hit, Rule } from "./rule.js";

const HOME =
  /(?:(?<![\w./~}:-]|(?:GET|POST|PUT|PATCH|DELETE) )|(?<=file:\/\/))(?:\/(?:mnt\/)?[a-z](?=\/Users))?(?:\/(?:Users|home)\/|[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))(\p{L}[\p{L}\d._-]{0,40})(?=[/\\])/gu;
/** Stand-ins for a name, accounts of containers and CI, and pages under a site's `/home`. */
const NOBODY =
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
        NOBODY.test(name) ? [] : [{ line: at + 1, key: home, name: `\`${home}\`` }],
      ),
    ),
};
