# Two replicas behind nginx, with limits in Redis and form receipts in PostgreSQL.
# It needs SITE, PUBLIC_URL, SITEWELL_SECRET and POSTGRES_PASSWORD, from the environment or a .env file.
name: sitewell

services:
  sitewell:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [--public-url, "${PUBLIC_URL:?where the server is reached}", --trust-proxy, private]
    deploy:
      replicas: 2
    environment:
      SITEWELL_SECRET: ${SITEWELL_SECRET:?16 characters or more}
      SITEWELL_REDIS_URL: redis://redis:6379
      SITEWELL_DATABASE_URL: postgres://sitewell:${POSTGRES_PASSWORD:?letters and digits}@postgres/sitewell
      # Passed on when they are set.
      SITEWELL_WEBHOOK_SECRET:
      SITEWELL_FORMS_SECRET:
      SITEWELL_PAYLOAD_API_KEY:
    volumes:
      - ${SITE:?the absolute path of the content, or of a folder with sitewell.config.yaml}:/site:ro
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    depends_on:
      redis: { condition: service_healthy }
      postgres: { condition: service_healthy }

  balancer:
    image: nginx:1.28-alpine
    # Put your TLS terminator in front of this port.
    ports: ["127.0.0.1:4400:80"]
    volumes:
      - ./balancer.conf:/etc/nginx/conf.d/default.conf:ro
    restart: unless-stopped
    depends_on:
      # nginx looks the replicas up once, so it restarts with them.
      sitewell: { condition: service_healthy, restart: true }

  redis:
    image: redis:7-alpine
    # Counters need not outlive a restart.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: sitewell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits}
    volumes:
      - receipts:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets up the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sitewell]
      interval: 5s
    restart: unless-stopped

volumes:
  receipts:
