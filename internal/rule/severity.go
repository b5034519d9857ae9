package rule

import (
	"fmt"
	"slices"
)

// Severity is how much a finding matters. Severities are ordered.
type Severity uint8

// The severities.
const (
	Off Severity = iota
	// Note is a default that would be injected, or a check that could not be made.
	Note
	// Warning is likely a mistake.
	Warning
	// Error means that the job fails or hangs, or breaks an invariant.
	Error
)

var severityNames = []string{"off", "note", "warning", "error"}

func (s Severity) String() string { return severityNames[s] }

// MarshalText implements encoding.TextMarshaler.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Severity) UnmarshalText(text []byte) error {
	i := slices.Index(severityNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a severity; use error, warning, note or off", text)
	}
	*s = Severity(i)
	return nil
}
