package schema

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// These checks run on every label of every document, where apimachinery's regular expressions would
// cost more than the rest of the walk. A test holds them equal to apimachinery's.

func (s syntax) matches(text string) bool {
	switch s {
	case dnsLabel:
		return len(text) <= validation.DNS1123LabelMaxLength && isWord(text, isLowerAlphanumeric, "-")
	case dnsSubdomain:
		for part := range strings.SplitSeq(text, ".") {
			if !isWord(part, isLowerAlphanumeric, "-") {
				return false
			}
		}
		return len(text) <= validation.DNS1123SubdomainMaxLength
	case colonFreePath:
		return text != "" && !strings.Contains(text, ":")
	case portName:
		return len(validation.IsValidPortName(text)) == 0
	default:
		return true
	}
}

func (s syntax) help() string {
	return [...]string{
		dnsLabel:      `use at most 63 lower-case letters, digits and "-", with a letter or digit at each end`,
		dnsSubdomain:  `use at most 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end`,
		colonFreePath: `give a path that holds no ":"`,
		portName:      `give a number without quotes, or the name of one of the container's ports`,
	}[s]
}

func isLabelValue(text string) bool {
	return text == "" || len(text) <= validation.LabelValueMaxLength && isWord(text, isAlphanumeric, "-_.")
}

func isLabelKey(text string) bool {
	if prefix, name, ok := strings.Cut(text, "/"); ok {
		return dnsSubdomain.matches(prefix) && name != "" && isLabelValue(name)
	}
	return text != "" && isLabelValue(text)
}

// isWord reports whether text is made of letters, with the punctuation allowed between them.
func isWord(text string, isLetter func(byte) bool, punctuation string) bool {
	for i := range len(text) {
		if !isLetter(text[i]) && (i == 0 || i == len(text)-1 || strings.IndexByte(punctuation, text[i]) < 0) {
			return false
		}
	}
	return text != ""
}

func isLowerAlphanumeric(c byte) bool { return c >= 'a' && c <= 'z' || c >= '0' && c <= '9' }

func isAlphanumeric(c byte) bool { return isLowerAlphanumeric(c) || c >= 'A' && c <= 'Z' }
