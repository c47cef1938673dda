// What codeload.github.com serves once the API has redirected there: `git archive`'s output under one folder.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";
import type { Hub } from "./hub.js";

/** Of the attributes, it follows `export-ignore`, `export-subst` and `eol=crlf`, on lines that name one whole path. */
export async function sendArchive(hub: Hub, url: string, response: ServerResponse) {
  const [, , owner, name, commit] = new URL(url, hub.url).pathname.split("/");
  const { git } = hub.stores.find((store) => store.owner === owner && store.name === name);
  const attributes = git.read(commit, ".gitattributes")?.toString().split("\n") ?? [];
  const archive = pack();
  response.writeHead(200, { "content-type": "application/x-gzip" });
  archive.pipe(createGzip({ level: 1 })).pipe(response);
  for (const [path, blob] of git.treeOf(commit)) {
    const has = (attribute) => attributes.includes(`${path} ${attribute}`);
    let bytes = git.blobs.get(blob);
    if (has("export-ignore")) continue;
    if (has("export-subst")) bytes = Buffer.from(bytes.toString().replaceAll("$Format:%h$", commit.slice(0, 7)));
    if (has("eol=crlf")) bytes = Buffer.from(bytes.toString().replaceAll("\n", "\r\n"));
    await once(archive.entry({ name: `${owner}-${name}-${commit.slice(0, 7)}/${path}` }, bytes), "close");
  }
  archive.finalize();
}
