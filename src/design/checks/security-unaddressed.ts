// Reports an English design that deals with sensitive data or with signing in, and never speaks of security.
import { topicLine } from "./coverage.js";
import { linesUnder, SET_ASIDE } from "./phrases.js";
import type { Hit, Rule } from "./rule.js";

const SENSITIVE_DATA =
  /\b(?:passwords?|credentials?|api keys?|(?:access|refresh|session|auth|bearer|oauth) tokens?|client secrets?|pii|personal (?:data|information)|(?:credit|payment) cards?|card numbers?|dates? of birth|(?:health|medical) (?:data|records?))\b/i;
const SENSITIVE_AREA =
  /\b(?:authentication|authori[sz]ation|oauth2?|jwts?|sso|log-?in|sign-in|secrets|email addresses|phone numbers)\b/i;
/**
 * Sensitive words are often used in passing. The rule fires only if one line also has one of these verbs, which say
 * that the data is handled, or if at least `MIN_LINES` lines have a sensitive word.
 */
const HANDLED =
  /\b(?:stor(?:e[sd]?|ing)|sav(?:e[sd]?|ing)|sends?|sent|collect\w*|keeps?|kept|writes?|written|persist\w*|enters?|submits?|accepts?|issues|holds?|shares?|export\w*|upload\w*|resets?|logs|logged|includes?|contains?)\b/i;
const MIN_LINES = 3;
/** One of these words anywhere outside a heading shows that the author has thought about security. */
const ADDRESSED =
  /(?<!social )secur|threat|encrypt|privacy|access control|permission|least.privilege|\brbac\b|\bhash(?:ed|es|ing)\b|bcrypt|argon2|redact|\bmask(?:ed|s)\b|saniti[sz]|attack|\babuse|\bleak|\b(?:csrf|xss|pkce|tls|gdpr|hipaa|pci)\b|never (?:be )?(?:log|stor|sen[dt]|expos)|unauthori[sz]ed|\bvault\b|keychain|secrets? manager/i;
/** A line with a negation, such as "no passwords are stored", does not count. */
const RULED_OUT = /\b(?:no|not|without|never|unchanged)\b|n['’]t\b/i;

export const securityUnaddressed: Rule = {
  id: "security-unaddressed",
  severity: "medium",
  inFeature: "none",
  title: (names) => `The design names ${names} but says nothing on security`,
  why: "Who has access, and how the data is protected, is left to whoever writes the code.",
  fix: "Add a few lines on who has access, how the data is stored and sent, and what stays out of logs.",
  find(document) {
    if (document.language !== "en" || topicLine(document, "security")) return [];
    if (document.prose.some(({ kind, text }) => kind !== "heading" && ADDRESSED.test(text))) return [];
    const setAside = linesUnder(document, SET_ASIDE);
    const proposed = document.prose.filter(({ line, words }) => !setAside.has(line) && !RULED_OUT.test(words));
    const hits = proposed.flatMap(({ line, words }): Hit[] => {
      const term = (SENSITIVE_DATA.exec(words) ?? SENSITIVE_AREA.exec(words))?.[0].toLowerCase();
      return term ? [{ line, key: "", name: `"${term}"` }] : [];
    });
    const isCentral =
      hits.length >= MIN_LINES || proposed.some(({ words }) => SENSITIVE_DATA.test(words) && HANDLED.test(words));
    // The omission is one fault, however often the words come up.
    return isCentral ? hits.slice(0, 1) : [];
  },
};
