path: docs/plans/push-retries-design.md
title: Design for retrying failed uploads
description: |
  One dropped connection fails a whole nightly `shelf push`. Please retry failed chunk uploads a few times, with a flag
  to change how many. Resuming an interrupted push is a separate piece of work.
files:
  CONTRIBUTING.md: |
    # Contributing

    - Scripts parse our output. Stdout must carry only the command's result; progress and warnings always go to stderr.
    - Exit codes: 0 success, 1 failure, 2 wrong usage.
    - Tests must not sleep or use the network.
  src/remote.ts: |
    export class RemoteError extends Error {
      constructor(
        message: string,
        readonly kind: "network" | "server" | "auth" | "quota",
      ) {
        super(message);
      }
    }

    /** Stores the bytes under their hash. A chunk that is already there is left alone. */
    export async function putChunk(url: string, hash: string, bytes: Uint8Array): Promise<void> {
      const response = await fetch(`${url}/chunks/${hash}`, { method: "PUT", body: bytes }).catch((error) => {
        throw new RemoteError(error.message, "network");
      });
      if (response.ok) return;
      if (response.status >= 500) throw new RemoteError(response.statusText, "server");
      throw new RemoteError(response.statusText, response.status === 413 ? "quota" : "auth");
    }
  src/push.ts: |
    import { putChunk } from "./remote.js";
    import type { Snapshot } from "./snapshot.js";

    export async function push(url: string, snapshot: Snapshot): Promise<void> {
      for (const chunk of snapshot.chunks) await putChunk(url, chunk.hash, chunk.bytes);
      process.stdout.write(`${snapshot.id}\n`);
    }
  src/snapshot.ts: |
    export interface Snapshot {
      id: string;
      chunks: { hash: string; bytes: Uint8Array }[];
    }
