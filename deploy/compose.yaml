# Two serving processes and a worker, with PostgreSQL and Redis, behind nginx.
# Put fullchain.pem and privkey.pem in deploy/tls/, and set TABLETOP_URL and POSTGRES_PASSWORD.
name: tabletop

x-site: &site
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 20s
  volumes: ["data:/data"] # Shared, so that all have the same keys.
  environment:
    TABLETOP_URL: ${TABLETOP_URL:?such as https://play.example.org}
    TABLETOP_PROXIES: "1"
    DATABASE_URL: postgres://tabletop:${POSTGRES_PASSWORD:?any characters but %}@postgres/tabletop
    REDIS_URL: redis://redis
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    TABLETOP_BOT_PAUSE: ${TABLETOP_BOT_PAUSE:-}
    TABLETOP_CHAT_LINES_A_MINUTE: ${TABLETOP_CHAT_LINES_A_MINUTE:-}
    TABLETOP_LANGUAGE: ${TABLETOP_LANGUAGE:-}
    TABLETOP_METRICS_TOKEN: ${TABLETOP_METRICS_TOKEN:-}
    TABLETOP_MOVES_A_SECOND: ${TABLETOP_MOVES_A_SECOND:-}
    TABLETOP_PAGES_A_SECOND: ${TABLETOP_PAGES_A_SECOND:-}
    TABLETOP_NOTICE_HOSTS: ${TABLETOP_NOTICE_HOSTS:-}
    TABLETOP_PUSH_KEY: ${TABLETOP_PUSH_KEY:-}
    TABLETOP_READS_A_SECOND: ${TABLETOP_READS_A_SECOND:-}
    TABLETOP_SECRET_KEY: ${TABLETOP_SECRET_KEY:-}
    TABLETOP_SIGNUPS_A_MINUTE: ${TABLETOP_SIGNUPS_A_MINUTE:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *site
    command: tabletop serve --host 0.0.0.0 --no-worker
    deploy: { replicas: 2 }

  worker:
    <<: *site
    command: tabletop worker

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro", "./tls:/etc/nginx/tls:ro"]
    depends_on:
      web: { condition: service_started, restart: true }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tabletop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { test: "pg_isready -h 127.0.0.1 -U tabletop", interval: 2s, retries: 30 }

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save "" # It holds nothing that must outlive it.

volumes:
  data:
  postgres:
