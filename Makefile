.PHONY: demo build test e2e check generate bench dist

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

build: ## Build bin/hpcpolicy.
	go build -o bin/hpcpolicy ./cmd/hpcpolicy

test: ## Run the unit tests, and the integration tests on a real API server.
	go test -timeout 30m ./...

demo: ## Submit the examples to a local API server that runs the webhook.
	go run -tags dev ./test/demo

e2e: ## Prove the rules and defaults on the real Volcano, MPI Operator and Kueue. The first run builds them.
	go test -tags e2e -count 1 -parallel 32 -timeout 60m ./test/e2e

check: ## Run the static checks.
	go vet -tags e2e,dev ./...
	"$$(scripts/tool golangci-lint)" run --build-tags e2e,dev
	"$$(scripts/tool regal)" lint policies/site/guardrails examples/site-policy/policy
	"$$(scripts/tool actionlint)"

generate: ## Rewrite the generated docs and golden files.
	go test ./test/docs ./deploy ./mutators -update

bench: ## Time hpcpolicy beside its peers.
	go run -tags dev ./test/bench

dist: ## Build the release archives in dist/.
	scripts/dist $(VERSION) $(PLATFORMS)
