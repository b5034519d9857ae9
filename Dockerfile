FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=devel
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.stampedVersion=$VERSION" -o /hpcpolicy ./cmd/hpcpolicy

# The program is static, and trusts only the CA of its service account.
FROM scratch
COPY --from=build /hpcpolicy /hpcpolicy
USER 65532:65532
ENTRYPOINT ["/hpcpolicy"]
