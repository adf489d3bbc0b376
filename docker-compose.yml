# docker compose up                           one server on SQLite, at http://localhost:8080
# docker compose --profile cluster up proxy   two on PostgreSQL, at http://localhost:8081
name: parlor

x-parlor: &parlor
  build: .
  # Every `up` builds, so that it never runs an old image after a `git pull`.
  pull_policy: build
  restart: unless-stopped
  # Longer than the 20 seconds that Parlor gives the requests in flight.
  stop_grace_period: 30s
  logging:
    driver: json-file
    options: {max-size: 20m, max-file: "5"}

x-replica: &replica
  <<: *parlor
  profiles: [cluster]
  environment:
    PARLOR_DATABASE: postgres://parlor@postgres/parlor
    PGPASSWORD: ${POSTGRES_PASSWORD:-parlor}
    PARLOR_TRUSTED_PROXY: &proxy-address 172.30.80.10
  depends_on:
    postgres:
      condition: service_healthy

services:
  parlor:
    <<: *parlor
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]

  # The replicas' addresses are fixed because nginx looks a name up only when it starts.
  replica-1:
    <<: *replica
    networks:
      cluster:
        ipv4_address: 172.30.80.11

  replica-2:
    <<: *replica
    networks:
      cluster:
        ipv4_address: 172.30.80.12

  proxy:
    image: nginx:stable
    profiles: [cluster]
    restart: unless-stopped
    ports: ["127.0.0.1:8081:80"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks:
      cluster:
        ipv4_address: *proxy-address
    depends_on:
      replica-1:
        condition: service_healthy
      replica-2:
        condition: service_healthy

  postgres:
    image: postgres:15
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-parlor}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [cluster]
    healthcheck:
      # By TCP, which is off while the database is first being made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlor]
      interval: 2s
      retries: 30

networks:
  cluster:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          # Keeps the addresses that Docker hands out clear of the fixed ones.
          ip_range: 172.30.80.128/25

volumes:
  data:
  postgres:
