package schema

import (
	"errors"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// BadQuantity covers resources, sizeLimit and every other field that takes a quantity.
var BadQuantity = rule.Rule{
	ID:       "schema-bad-quantity",
	Severity: rule.Error,
	Summary:  "A quantity is a number with a suffix that Kubernetes knows, such as 500m, 4G or 16Gi.",
	Why: "The API server refuses the manifest. A CRD also refuses an unquoted fraction such as cpu: 0.5, which a Pod accepts; " +
		"that is a warning for the kinds whose own webhook usually rewrites the value first.",
	Source:        "kubernetes/apimachinery: pkg/api/resource/quantity.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(badQuantity),
}

func (w *walker) checkQuantity(node *manifest.Node) {
	text := node.Literal()
	_, err := manifest.ParseQuantity(text)
	switch {
	case errors.Is(err, manifest.ErrHugeQuantity):
		w.reportf(badQuantity, w.path(), "%s is %.40q, which is far out of range", w.name(), text).Helpf("use a smaller number")
	case err != nil || w.kind.checks == byCRD && !isTidyQuantity(text):
		w.reportf(badQuantity, w.path(), "%s is %.40q, which is not a quantity", w.name(), text).Helpf("%s", quantityHelp(text))
	case node.Kind == manifest.Float && w.kind.checks == byCRD:
		w.reportf(badQuantity, w.path(), "%s is the unquoted fraction %s, but the CRD takes only an integer or a string", w.name(), text).
			As(w.unlessReencoded()).Helpf("write %q", text).WithFix(manifest.Set(w.path(), text))
	}
}

// isTidyQuantity is false for what the parser forgives and a CRD's pattern does not: spaces, and no digits.
func isTidyQuantity(text string) bool {
	number := strings.TrimLeft(text, "+-.")
	return number != "" && number[0] >= '0' && number[0] <= '9' && strings.TrimSpace(text) == text
}

func quantityHelp(text string) string {
	unit := strings.TrimLeft(text, "0123456789.")
	number := strings.TrimSuffix(text, unit)
	unit = strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(unit)), "B"), "I")
	if number != "" && len(unit) == 1 && strings.Contains("KMGTPE", unit) {
		return "did you mean " + number + unit + "i? Suffixes are case-sensitive, with no space and no B"
	}
	return "write a number with an optional suffix: m, k, M, G, T, or Ki, Mi, Gi, Ti"
}
