package schema

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

var (
	server *cluster.Cluster
	client *http.Client
)

func TestMain(m *testing.M) {
	var err error
	if server, err = cluster.Start(cluster.Volcano, cluster.MPI, cluster.JobSet, cluster.PyTorch, cluster.Train, cluster.Ray); err == nil {
		if client, err = rest.HTTPClientFor(server.Config); err == nil {
			m.Run()
		}
		_ = server.Stop()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func request(t *testing.T, method, path string, body []byte) (int, []byte) {
	t.Helper()
	sent, err := http.NewRequestWithContext(t.Context(), method, strings.TrimSuffix(server.Config.Host, "/")+path, bytes.NewReader(body))
	require.NoError(t, err)
	sent.Header.Set("Content-Type", "application/json")
	sent.Header.Set("Accept", "application/json")
	response, err := client.Do(sent)
	require.NoError(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, answer
}

// serverFaults is why the API server refuses a manifest that kubectl sends to a collection.
func serverFaults(t *testing.T, collection string, text []byte) (faults []string) {
	t.Helper()
	code, answer := request(t, http.MethodPost, collection+"?dryRun=All&fieldValidation=Strict", text)
	if code == http.StatusCreated {
		return nil
	}
	var status metav1.Status
	require.NoError(t, json.Unmarshal(answer, &status))
	require.Contains(t, []int{http.StatusBadRequest, http.StatusUnprocessableEntity, http.StatusInternalServerError}, code, status.Message)
	if code != http.StatusUnprocessableEntity {
		return []string{status.Message}
	}
	for _, cause := range status.Details.Causes {
		faults = append(faults, cause.Field+": "+string(cause.Type))
	}
	return faults
}

type linter struct{ *engine.Engine }

func newLinter(t *testing.T, sets ...rule.Set) linter {
	t.Helper()
	var rules []*rule.Rule
	for _, set := range sets {
		rules = append(rules, set.Rules...)
	}
	e, err := engine.New(config.Default(), rules)
	require.NoError(t, err)
	return linter{e}
}

// faults are the findings of at least that severity.
func (l linter) faults(t *testing.T, text []byte, least rule.Severity) (faults []string) {
	t.Helper()
	verdict, err := l.Validate(t.Context(), ruletest.Inputs(t, text)[0])
	for _, finding := range verdict.Findings {
		if finding.Severity >= least {
			faults = append(faults, finding.Path.String()+": "+finding.Message)
		}
	}
	if len(faults) == 0 {
		require.NoError(t, err, "no finding explains why %s does not decode", text)
	}
	return faults
}

// without returns the faults that are not among the known ones.
func without(faults, known []string) []string {
	return slices.DeleteFunc(faults, func(fault string) bool { return slices.Contains(known, fault) })
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return text
}
