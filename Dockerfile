FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/flowmedic ./cmd/flowmedic \
    && mkdir /out/data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/flowmedic /usr/local/bin/flowmedic
COPY --from=build --chown=65532:65532 /out/data /data
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
# The SQLite database is made here.
WORKDIR /data
VOLUME /data
ENV PORT=8080
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/flowmedic"]
CMD ["serve"]
