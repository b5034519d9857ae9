// Package heat compares the heat rules with Heat's own validator, from Debian's python3-heat.
package heat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/policies/heat"
)

// python is the system's, which is where Debian installs Heat.
const python = "/usr/bin/python3"

// silentInHeat are errors because Heat accepts them, and builds something other than what was written.
var silentInHeat = []string{heat.DuplicateKey.ID, heat.GroupIndex.ID}

// neutronMark is the comment on a fixture that only a cloud would refuse.
const neutronMark = "# Heat leaves this to Neutron."

var separator = regexp.MustCompile(`(?m)^---(?: # (.*))?\n`)

// document is one template of a fixture, and what the rules say of it.
type document struct {
	Template string            `json:"template"`
	Files    map[string]string `json:"files"`
	name     string
	findings []*rule.Finding
}

// documents splits a fixture. Those that are named as files are only there to be nested in the others.
func documents(t *testing.T, name string, text []byte) []document {
	findings := ruletest.Lint(t, nil, heat.Rules.Rules, text)
	separators := separator.FindAllStringSubmatch(string(text), -1)
	files := make(map[string]string)
	var all []document
	first := 1
	for i, body := range separator.Split(string(text), -1) {
		next := first + strings.Count(body, "\n") + 1
		if i > 0 && separators[i-1][1] != "" {
			files[separators[i-1][1]] = body
		} else {
			own := slices.DeleteFunc(slices.Clone(findings), func(f *rule.Finding) bool { return f.Position().Line < first || f.Position().Line >= next })
			all = append(all, document{body, files, fmt.Sprintf("%s:%d", name, first), own})
		}
		first = next
	}
	return all
}

func complaintsOfHeat(t *testing.T, all []document) []string {
	input, err := json.Marshal(all)
	require.NoError(t, err)
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), python, "validate.py")
	command.Stdin, command.Stderr = bytes.NewReader(input), &stderr
	output, err := command.Output()
	require.NoError(t, err, stderr.String())
	var complaints []string
	require.NoError(t, json.Unmarshal(output, &complaints))
	require.Len(t, complaints, len(all))
	return complaints
}

// Heat refuses each fixture that draws an error, and accepts each that draws nothing.
// Run it with -v to read Heat's complaints.
func TestFixturesAgreeWithHeat(t *testing.T) {
	if exec.CommandContext(t.Context(), python, "-c", "import heat.engine").Run() != nil {
		t.Skip("python3-heat is not installed")
	}
	var all []document
	for _, fixture := range ruletest.Fixtures(t, heat.Rules) {
		all = append(all, documents(t, fixture.Name, fixture.Bad)...)
		if !bytes.Equal(fixture.Bad, fixture.Good) {
			all = append(all, documents(t, fixture.Name+" (good)", fixture.Good)...)
		}
	}
	for i, complaint := range complaintsOfHeat(t, all) {
		doc, verdict := all[i], "warning or note"
		switch firstError := slices.IndexFunc(doc.findings, func(f *rule.Finding) bool { return f.Severity == rule.Error }); {
		case len(doc.findings) == 0:
			verdict = "clean"
			assert.Empty(t, complaint, "%s draws nothing, but Heat refuses it", doc.name)
		case firstError < 0:
		case slices.Contains(silentInHeat, doc.findings[firstError].Rule) || strings.Contains(doc.Template, neutronMark):
			verdict = "error beyond Heat"
			assert.Empty(t, complaint, "%s is said to pass Heat", doc.name)
		default:
			verdict = "error"
			assert.NotEmpty(t, complaint, "Heat accepts %s, which draws %s", doc.name, ruletest.Describe(doc.findings[firstError]))
		}
		t.Logf("%s: %s; Heat: %.150q", doc.name, verdict, complaint)
	}
}
