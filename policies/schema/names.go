package schema

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

func (s syntax) matches(text string) bool {
	switch s {
	case dnsLabel:
		return len(validation.IsDNS1123Label(text)) == 0
	case dnsSubdomain:
		return len(validation.IsDNS1123Subdomain(text)) == 0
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
