package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

var (
	githubLevels   = map[rule.Severity]string{rule.Error: "error", rule.Warning: "warning", rule.Note: "notice"}
	githubData     = strings.NewReplacer("%", "%25")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// writeGitHub writes workflow commands, which GitHub Actions shows as annotations.
func writeGitHub(w io.Writer, r *Report, _ Options) error {
	out := bufio.NewWriter(w)
	for i := range r.Findings {
		f := &r.Findings[i]
		properties, message := "title="+githubProperty.Replace(inert(f.Rule)), f.advice()
		if f.File == "" {
			message = f.place() + ": " + message
		} else {
			properties = fmt.Sprintf("file=%s,line=%d,col=%d,%s", githubProperty.Replace(inert(f.File)), f.Line, f.Column, properties)
		}
		fmt.Fprintf(out, "::%s %s::%s\n", githubLevels[f.Severity], properties, githubData.Replace(inert(message)))
	}
	fmt.Fprintln(out, r.Tally())
	return out.Flush()
}
