FROM rust:1.95-bookworm AS build
RUN cargo install --locked --debug cargo-bundle-licenses@5.0.0
WORKDIR /source
# The dependencies are built around an empty program, in a layer that an edit to the source keeps.
COPY Cargo.toml Cargo.lock ./
RUN mkdir --parents src benches/load \
    && echo 'fn main() {}' | tee src/main.rs >benches/load/main.rs \
    && cargo fetch --locked \
    && cargo build --release --locked --bin parlor \
    && cargo clean --release --package parlor
COPY . .
RUN bash deploy/notices.sh >NOTICES.txt \
    && cargo build --release --locked --bin parlor

FROM debian:bookworm-slim
# A new named volume takes the owner of the folder that it is mounted on.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin parlor \
    && install --directory --owner parlor --group parlor /data
COPY --from=build /source/NOTICES.txt /usr/share/doc/parlor/NOTICES.txt
COPY --from=build /source/target/release/parlor /usr/local/bin/parlor
# By number, so that Kubernetes can tell that it is not root.
USER 10001
WORKDIR /data
VOLUME /data
ENV PARLOR_LISTEN=0.0.0.0:8080
ENV PARLOR_DATABASE=sqlite:///data/parlor.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:${PARLOR_LISTEN##*:}/readyz"
ENTRYPOINT ["parlor"]
CMD ["serve"]
