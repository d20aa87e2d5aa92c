# From the repository's root: docker build --file docker/Dockerfile --tag pitstone .

FROM debian:12-slim AS build
WORKDIR /src
# The packages get a layer of their own, so that a change to the source does not fetch them again.
COPY scripts/lib/packages.sh scripts/lib/
RUN bash -ec 'source scripts/lib/packages.sh; install_for build'
COPY . .
RUN scripts/build && strip build/pitstone

FROM debian:12-slim
# Boost, CLI11, LEMON, nlohmann/json and the tables for names are compiled in, and need no package here.
# Versions are not pinned: Debian withdraws a package's old version with each security update.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        ca-certificates curl libcurl4 libfmt9 libmimalloc2.0 libpq5 libqrcodegencpp1 libsodium23 libspdlog1.10 \
        libspng0 libsqlite3-0 libssl3 libutf8proc2 zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 pitstone \
    && useradd --uid 10001 --gid 10001 --no-create-home --no-log-init --shell /usr/sbin/nologin pitstone \
    && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /src/build/pitstone /usr/local/bin/pitstone
USER 10001:10001
VOLUME /data
EXPOSE 8080
# Not /readyz: restarting would not cure a full disk, and would interrupt the watchers.
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/healthz"]
ENV PITSTONE_LISTEN=0.0.0.0:8080 PITSTONE_DATA=/data
# Arguments after the image's name are flags of `serve`.
ENTRYPOINT ["pitstone", "serve"]
