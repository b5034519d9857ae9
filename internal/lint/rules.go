package lint

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules are the findings that the linter makes itself, about files rather than objects.
var Rules = rule.NewSet("input", "What the linter says of a file itself, before or beside the objects in it.", examples,
	&syntaxRule, &limitRule, &emptyRule, &skippedRule, &ignoreRule, &declinedRule, &notCheckedRule, &clusterRule,
)

var syntaxRule = rule.Rule{
	ID:       "yaml-syntax",
	Severity: rule.Error,
	Summary:  "A manifest parses as YAML or JSON.",
	Why:      "kubectl refuses the file. The linter still checks the file's other documents.",
}

var limitRule = rule.Rule{
	ID:       "yaml-limit",
	Severity: rule.Error,
	Summary:  "A manifest is within the limits on size, nesting and alias expansion.",
	Why:      "The limits are above what the API server accepts, and keep a runaway file from taking all memory.",
}

var emptyRule = rule.Rule{
	ID:       "stdin-empty",
	Severity: rule.Warning,
	Summary:  "Standard input holds something to check.",
	Why:      "A pipeline's status is that of its last command, so a failed helm or kustomize would go unseen. An overlay may also rightly render nothing; use `set -o pipefail` to tell the two apart.",
}

var skippedRule = rule.Rule{
	ID:       "template-skipped",
	Severity: rule.Note,
	Summary:  "Templates and kustomize patches are not checked until they are rendered.",
	Why:      "A Helm, Jinja, ytt or envsubst placeholder may stand for anything, and a patch is only part of an object. Pipe the rendered manifests to `hpcpolicy lint -`.",
}

var ignoreRule = rule.Rule{
	ID:       "ignore-comment",
	Severity: rule.Warning,
	Summary:  "An hpcpolicy:ignore comment names a rule, gives a reason, and hides a finding.",
	Why:      "A comment that has outlived its finding would silently hide the next one.",
}

var declinedRule = rule.Rule{
	ID:       "fix-declined",
	Severity: rule.Note,
	Summary:  "A fix changes the one field that it is about.",
	Why:      "An edit inside an anchor, an alias or a merge would change other fields too, so `--fix` leaves it to you.",
}

var notCheckedRule = rule.Rule{
	ID:       "check-failed",
	Severity: rule.Error,
	Summary:  "Every rule ran to its end.",
	Why:      "A rule that fails has not passed the object. This is a fault in hpcpolicy.",
}

var clusterRule = rule.Rule{
	ID:       "cluster-unknown",
	Severity: rule.Note,
	Summary:  "The cluster answered every look-up.",
	Why:      "Without the right to read a kind, or without its CRD, the rules that need it stay silent.",
}
