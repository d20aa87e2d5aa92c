# One server behind Caddy, which gets and renews its certificate. From the repository's root:
#   PITSTONE_DOMAIN=games.example.org docker compose --file docker/compose.https.yaml up --detach --build
name: pitstone

services:
  pitstone:
    extends:
      file: compose.yaml
      service: pitstone
    environment:
      PITSTONE_PUBLIC_URL: https://${PITSTONE_DOMAIN:?Set it to the name that points at this machine}/
      # Everyone arrives from Caddy's address.
      PITSTONE_MAX_PER_ADDRESS: '0'

  caddy:
    image: caddy:2
    environment:
      PITSTONE_DOMAIN: ${PITSTONE_DOMAIN}
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - pitstone
    restart: unless-stopped
    cap_drop:
      - ALL
    cap_add:
      - NET_BIND_SERVICE
    ulimits:
      # Each connection takes two descriptors.
      nofile: 262144

volumes:
  data:
  certificates:
