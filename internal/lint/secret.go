package lint

import (
	"regexp"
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
	// shortSecretWord counts only as a word of its own: DB_PASS, and not BYPASS.
	shortSecretWord = lazyRegexp(`([_-](pass|pwd?)|(_|--)(auth|sk|pat))([^a-z-]|$)|\b(pass|pwd|auth|sk)["']?\s*([:=]|$)`)
	// issuedToken is how the tokens of GitHub, GitLab, Hugging Face, AWS and the like begin.
	issuedToken = lazyRegexp(`\b(gh[pousr]_|github_pat_|glpat-|hf_|sk-|nvapi-|xox[abp]-|AKIA|eyJ)[A-Za-z0-9_-]{16}`)
)

// mentionsSecret errs towards yes: the cost is a finding shown with its field and not its line.
func mentionsSecret(text string) bool {
	lower := strings.ToLower(text)
	return holdsAny(lower, secretWords...) && holdsAny(harmlessWords.Replace(lower), secretWords...) || strings.Contains(text, "://") && urlWithPassword().MatchString(text) ||
		holdsAny(lower, "pass", "pw", "auth", "sk", "_pat") && shortSecretWord().MatchString(lower) ||
		holdsAny(text, "gh", "github_", "glpat-", "hf_", "sk-", "nvapi-", "xox", "AKIA", "eyJ") && issuedToken().MatchString(text)
}

// holdsAny spares most lines the regular expressions.
func holdsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// inSecretVariable reports whether a path leads into a variable named as a secret, whose value may
// stand under any key: a misspelt one, say.
func inSecretVariable(node *manifest.Node, path manifest.Path) bool {
	for step := range path.Steps() {
		list := node
		if node = node.Child(step); node == nil {
			return false
		}
		if list.Key == "env" && mentionsSecret(node.Get("name").Str()) {
			return true
		}
	}
	return false
}

// secretInKey finds a value that a missing space has joined to its key, as in {name: TOKEN, value:abc}.
// It returns it with the colon or equals sign.
func secretInKey(object *manifest.Object, path manifest.Path) string {
	_, last := path.Split()
	if at := strings.IndexAny(last.Key, ":="); at >= 0 && (mentionsSecret(last.Key) || inSecretVariable(object.Tree(), path)) {
		return last.Key[at:]
	}
	return ""
}

// conceal hides a secret in a message. A short one, such as MAX_TOKENS' 1, is left inside longer words.
func conceal(message, secret string) string {
	if len(secret) >= 4 {
		return strings.ReplaceAll(message, secret, hidden)
	}
	return regexp.MustCompile(`(^|[\s"=])`+regexp.QuoteMeta(strings.ToValidUTF8(secret, ""))+`([\s",;]|$)`).ReplaceAllString(message, "${1}"+hidden+"${2}")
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
	case last.Key != "name" && inSecretVariable(root, path):
		return node.Text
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
