# From the repository's root: docker compose --file docker/compose.yaml up --detach --build
name: pitstone

services:
  pitstone:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: pitstone
    environment:
      # The address that players type, which goes into invitations and QR codes.
      PITSTONE_PUBLIC_URL: ${PITSTONE_PUBLIC_URL:-http://localhost:8080/}
      # These are passed on if they are set.
      PITSTONE_EVENT_KEY:
      PITSTONE_KEEP_DAYS:
      PITSTONE_LOG_FORMAT:
      PITSTONE_METRICS_TOKEN:
      PITSTONE_SOLVER_MEMORY:
    ports:
      # This machine only, as for a proxy. PITSTONE_PUBLISH=0.0.0.0:8080 opens it to the network.
      - '${PITSTONE_PUBLISH:-127.0.0.1:8080}:8080'
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      # Each connection takes a descriptor.
      nofile: 131072

volumes:
  data:
