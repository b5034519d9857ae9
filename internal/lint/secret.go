package lint

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

const hidden = "(hidden)"

var (
	secretWords = []string{"passw", "passphrase", "secret", "token", "credential", "authorization", "_key", "-key", "apikey", "accesskey", "privatekey", "private key"}
	// harmlessWords hold a secret word, and name no secret.
	harmlessWords = strings.NewReplacer(
		"secretname", "", "secretref", "", "secretkeyref", "", "imagepullsecrets", "", "tokenizer", "",
		"serviceaccounttoken", "", "ssh-keygen", "", "key-file-path", "",
	)
	urlWithPassword = lazyRegexp(`://[^/\s:@]*:[^/\s@]+@`)
)

// mentionsSecret errs towards yes: the cost is a finding shown with its field and not its line.
func mentionsSecret(text string) bool {
	holdsWord := func(text string) bool {
		return slices.ContainsFunc(secretWords, func(word string) bool { return strings.Contains(text, word) })
	}
	lower := strings.ToLower(text)
	return holdsWord(lower) && holdsWord(harmlessWords.Replace(lower)) || strings.Contains(text, "://") && urlWithPassword().MatchString(text)
}

// secretAt returns the value at path if what stands around it shows that it may be a secret, or "".
func secretAt(object *manifest.Object, path manifest.Path) string {
	root := object.Tree()
	node := root.Find(path)
	if node == nil || node.Text == "" {
		return ""
	}
	parentPath, last := path.Split()
	parent := root.Find(parentPath)
	label := parent.Key + " " + last.Key
	switch {
	case last.IsIndex && last.Index > 0:
		label += parent.Children[last.Index-1].Text // The flag before an argument.
	case last.Key == "value":
		label += parent.Get("name").Str()
	}
	if object.Kind == "Secret" || mentionsSecret(label) || parent.Get("hidden").Literal() == "true" {
		return node.Text
	}
	return ""
}

// mayExposeSecret judges a line that did not parse, by the lines around it.
func (s *source) mayExposeSecret(problem *manifest.Problem) bool {
	if secretKind().Match(problem.Document) || strings.Contains(string(problem.Document), "PRIVATE KEY") {
		return true
	}
	const reach = 2
	for number := problem.At.Line - reach; number <= problem.At.Line+reach; number++ {
		if mentionsSecret(string(s.line(number))) {
			return true
		}
	}
	return false
}

var secretKind = lazyRegexp(`kind["']?\s*:\s*["']?Secret\b`)
