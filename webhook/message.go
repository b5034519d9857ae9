package webhook

import (
	"fmt"
	"net/http"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// maxWarnings is about what fits in the 4,096 characters after which the API server drops warnings.
const maxWarnings = 15

// denial lists every error for a person in its message, and for a program in its causes.
func denial(job *manifest.Object, errs []*rule.Finding) *metav1.Status {
	var message strings.Builder
	if len(errs) == 1 {
		message.WriteString("1 error")
	} else {
		fmt.Fprintf(&message, "%d errors", len(errs))
	}
	details := &metav1.StatusDetails{Group: job.Group(), Kind: job.Kind, Name: job.Name}
	for _, f := range errs {
		fmt.Fprintf(&message, "\n  %s [%s]", headline(job, f), f.Rule)
		if f.Help != "" {
			message.WriteString("\n    help: " + report.Printable(f.Help))
		}
		details.Causes = append(details.Causes, metav1.StatusCause{Type: metav1.CauseType(f.Rule), Field: field(job, f), Message: f.Message})
	}
	return &metav1.Status{
		Status: metav1.StatusFailure, Code: http.StatusForbidden, Reason: metav1.StatusReasonForbidden,
		Message: message.String(), Details: details,
	}
}

// warningLines puts the rule first, since the API server may cut a long warning short.
func warningLines(prefix string, job *manifest.Object, findings []*rule.Finding) []string {
	var lines []string
	for i, f := range findings {
		if i == maxWarnings {
			return append(lines, fmt.Sprintf("%sand %d more; `hpcpolicy lint` shows them all", prefix, len(findings)-i))
		}
		line := prefix + "[" + f.Rule + "] " + headline(job, f)
		if f.Help != "" {
			line += "; " + report.Printable(f.Help)
		}
		// The API server drops a warning that holds any control character.
		lines = append(lines, strings.ReplaceAll(line, "\t", " "))
	}
	return lines
}

func headline(job *manifest.Object, f *rule.Finding) string {
	if at := field(job, f); at != "" {
		return report.Printable(at + ": " + f.Message)
	}
	return report.Printable(f.Message)
}

func field(job *manifest.Object, f *rule.Finding) string {
	if f.Object == job {
		return f.Path.String()
	}
	return fmt.Sprintf("%s %s, %s", f.Object.Kind, f.Object.Name, f.Path)
}
