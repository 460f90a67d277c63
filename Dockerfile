# Any image with Go 1.26 and CA certificates at the usual Debian path will do.
ARG BUILDER=golang:1.26
FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/duelbot . \
    && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/duelbot /duelbot
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# The health address is inside the container only. SQLite's temporary files go to the volume,
# and so does the database of `play`, as the user has no home.
ENV DUELBOT_HEALTH=127.0.0.1:8090 SQLITE_TMPDIR=/data XDG_DATA_HOME=/data
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["/duelbot", "health"]
ENTRYPOINT ["/duelbot"]
CMD ["serve", "--config", "/data/config.yaml"]
