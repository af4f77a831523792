# POSTGRES_PASSWORD=... docker compose up --build, then open http://127.0.0.1:8080/
name: crossnine

# Docker would keep a log for ever.
x-log: &bounded-log
  driver: json-file
  options: {max-size: 20m, max-file: "5"}

services:
  crossnine:
    build: .
    environment:
      # The two containers have a network of their own.
      DATABASE_URL: postgres://crossnine@postgres/crossnine?sslmode=disable
      # Apart from the URL, so that the password needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # Each of these is passed on if it is set where compose runs. Behind a proxy, set the first.
      # They have no defaults here, since an empty secret stops the start.
      CROSSNINE_TRUSTED_PROXIES:
      CROSSNINE_CORS_ORIGINS:
      CROSSNINE_WEBHOOK_URL:
      CROSSNINE_WEBHOOK_SECRET:
      CROSSNINE_OIDC_PROVIDERS:
      CROSSNINE_ADMIN_TOKEN:
      CROSSNINE_METRICS_TOKEN:
      CROSSNINE_PROOF_SECONDS:
      CROSSNINE_SIGN_UP_CHECKS:
      CROSSNINE_RATE_LIMITS:
      CROSSNINE_WORK_SECONDS:
      CROSSNINE_WORKERS:
      CROSSNINE_COMPUTE_THREADS:
      CROSSNINE_POOL_SIZE:
      CROSSNINE_POOL_TIMEOUT_MS:
      CROSSNINE_STATEMENT_TIMEOUT_MS:
      CROSSNINE_STALL_TIMEOUT_MS:
      CROSSNINE_LOG:
      CROSSNINE_LOG_FORMAT:
      HTTPS_PROXY:
      NO_PROXY:
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    # Requests in flight get 20 seconds.
    stop_grace_period: 25s
    restart: unless-stopped
    logging: *bounded-log

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: crossnine
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's temporary first server does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, crossnine]
      interval: 2s
      retries: 30
    shm_size: 256mb
    restart: unless-stopped
    logging: *bounded-log

volumes:
  postgres:
