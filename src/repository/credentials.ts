const CREDENTIALS = [
  /(?:^|\/)\.env(?!\.(?:example|sample|template)$)(?:\.[^/]*)?$/i,
  /(?:^|\/)\.(?:envrc|npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials|aws\/credentials|kube\/config)$/i,
  /(?:^|\/)(?:id_(?:rsa|dsa|ed25519|ecdsa)|(?:credentials|secrets?)\.(?:json|ya?ml|toml))$/i,
  /[^/]\.(?:env|pem|key|p12|pfx|jks|tfstate|tfvars)$/i,
];

/** Tells whether a file exists to hold credentials. Such a file never goes to a model, since masking may miss some. */
export function holdsCredentials(path: string): boolean {
  return CREDENTIALS.some((name) => name.test(path));
}
