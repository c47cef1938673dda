# One receiver, workers and PostgreSQL. Put the App's settings and POSTGRES_PASSWORD (letters and digits) in .env, then:
#   docker compose up --detach --scale worker=3
name: design-gate

x-app: &app
  build: .
  env_file: .env
  restart: unless-stopped
  # The drain's 20 s, and time to report on the reviews that it stopped.
  stop_grace_period: 30s
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy

x-environment: &environment
  HOST: 0.0.0.0
  PORT: "3000"
  DATABASE_URL: postgres://design_gate:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/design_gate

services:
  receiver:
    <<: *app
    environment:
      <<: *environment
      DESIGN_GATE_ROLE: receiver
    # Put a proxy that ends TLS in front.
    ports: ["127.0.0.1:3000:3000"]

  worker:
    <<: *app
    environment:
      <<: *environment
      DESIGN_GATE_ROLE: worker
    # Chromium's sandbox makes user namespaces, which Docker's default seccomp profile allows only with this
    # capability. The processes are not root and cannot gain it.
    cap_add: [SYS_ADMIN]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: design_gate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "design_gate"]
      interval: 2s
      retries: 30

volumes:
  postgres:
