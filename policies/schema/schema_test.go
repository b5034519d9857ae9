package schema

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestFixtures(t *testing.T) { ruletest.Run(t, Rules) }

func TestObjectsThatAreNotOurConcernDrawNothing(t *testing.T) {
	const text = `
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replica: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: web
        image: example.com/web
---
apiVersion: pipelines.example.com/v1
kind: Job
metadata:
  name: nightly
spec:
  tasks:
  - run: make
`
	assert.Empty(t, ruletest.Lint(t, nil, Rules.Rules, []byte(text)))
}
