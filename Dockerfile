# The GitHub App, with Chromium for previews. It ships the committed dist/, so there is nothing to compile.
FROM node:24-bookworm-slim

RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates chromium fonts-liberation fonts-noto-cjk fonts-noto-color-emoji tini \
  && rm -rf /var/lib/apt/lists/*

WORKDIR /app
COPY package.json package-lock.json app.yml ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY dist dist

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 CHROME_BIN=/usr/bin/chromium
USER node
EXPOSE 3000
HEALTHCHECK --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# tini passes SIGTERM on, and reaps the processes that Chromium leaves.
ENTRYPOINT ["tini", "--", "node", "dist/cli.js"]
CMD ["serve"]
