.PHONY: build test check generate

build: ## Build bin/hpcpolicy.
	go build -o bin/hpcpolicy ./cmd/hpcpolicy

test: ## Run the unit tests, and the integration tests on a real API server.
	go test -timeout 30m ./...

check: ## Run the static checks.
	go vet -tags e2e ./...
	"$$(scripts/tool golangci-lint)" run --build-tags e2e
	"$$(scripts/tool regal)" lint policies/site/guardrails examples/site-policy/policy
