import { afterAll, beforeAll, beforeEach } from "vitest";
import { connectGitHub } from "../../src/github/connect.js";
import { startGitHub, type TestGitHub, type TestRepo } from "../support/github/server.js";

/** Starts a loopback GitHub for the test file, and gives each test a fresh repository and a client for it. */
export function connected(repoOptions = {}) {
  const world = {
    server: undefined as TestGitHub,
    repo: undefined as TestRepo,
    github: undefined as ReturnType<typeof connectGitHub>,
    connect(options = {}) {
      const { server, repo } = world;
      const at = { owner: repo.owner, repo: repo.name };
      return connectGitHub({ token: server.token(), apiUrl: server.url, backOffMs: 2, ...at, ...options });
    },
    sent: (pattern: RegExp) => world.server.requests.filter((request) => pattern.test(request.line)),
  };
  beforeAll(async () => {
    world.server = await startGitHub();
  });
  beforeEach(() => {
    world.server.heal();
    world.server.requests.length = 0;
    world.repo = world.server.createRepo(repoOptions);
    world.github = world.connect();
  });
  afterAll(() => world.server.close());
  return world;
}

export const lines = (count: number, word = "line") =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join("");
