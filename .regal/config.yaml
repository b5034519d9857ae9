project:
  roots:
    - policies/site/guardrails
    - examples/site-policy/policy

rules:
  idiomatic:
    # A file for each guardrail reads better than a folder for each, and conftest's package is always main.
    directory-package-mismatch:
      level: ignore
    # hpcpolicy finds deny and warn by their names.
    no-defined-entrypoint:
      level: ignore
  imports:
    # hpcpolicy supplies data.hpcpolicy.
    unresolved-import:
      except-imports: [data.hpcpolicy.*]
    unresolved-reference:
      except-paths: [data.hpcpolicy.**]
  performance:
    # The tests' helper functions supply the input.
    with-outside-test-context:
      ignore:
        files: ["*_test.rego"]
  style:
    external-reference:
      ignore:
        files: ["*_test.rego"]
    line-length:
      max-line-length: 140
