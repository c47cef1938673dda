// The yardstick: Probot with a handler that does nothing.
import { createServer } from "node:http";
import { createNodeMiddleware, createProbot } from "probot";

const middleware = await createNodeMiddleware((app) => app.on("pull_request", () => {}), { probot: createProbot() });
const server = createServer(middleware).listen(0, "127.0.0.1", () => process.send(server.address().port));
