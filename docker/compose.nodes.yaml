# Two nodes on PostgreSQL, behind HAProxy. From the repository's root:
#   POSTGRES_PASSWORD=… docker compose --file docker/compose.nodes.yaml up --detach --build
name: pitstone-nodes

x-node: &node
  extends:
    file: compose.yaml
    service: pitstone
  environment:
    PITSTONE_DATABASE: postgresql://pitstone@database/pitstone
    # Apart from the URL, where some characters would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    # Everyone arrives from HAProxy's address.
    PITSTONE_MAX_PER_ADDRESS: '0'
  ports: !reset []
  volumes: !reset []
  depends_on:
    database:
      condition: service_healthy

services:
  one: *node
  two:
    <<: *node
    # Two builds of one name would race.
    image: pitstone-two

  balancer:
    image: haproxy:lts
    ports:
      - '${PITSTONE_PUBLISH:-127.0.0.1:8080}:8080'
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    restart: unless-stopped
    cap_drop:
      - ALL
    ulimits:
      # Each connection takes two descriptors.
      nofile: 262144

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: pitstone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'pitstone']
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
