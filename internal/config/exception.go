package config

import (
	"fmt"
	"path"
	"time"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// Exception waives a rule for some objects.
type Exception struct {
	Rule      string `json:"rule" doc:"A rule id or a family."`
	Namespace string `json:"namespace" doc:"A namespace, where * matches any text. Omit it for all."`
	Name      string `json:"name" doc:"An object's name, where * matches any text. Omit it for all."`
	Reason    string `json:"reason" doc:"Why the rule is waived."`
	Expires   Date   `json:"expires" doc:"The last day that the exception holds, as YYYY-MM-DD in UTC. Omit it for no end."`
}

// Covers reports whether the exception holds for the object at that time.
func (e *Exception) Covers(id manifest.Identity, now time.Time) bool {
	return !e.Expired(now) && matches(e.Namespace, id.Namespace) && matches(e.Name, id.DisplayName())
}

// Expired reports whether the exception's last day has passed.
func (e *Exception) Expired(now time.Time) bool {
	return !e.Expires.day.IsZero() && !now.Before(e.Expires.day.AddDate(0, 0, 1))
}

func matches(pattern, name string) bool {
	matched, _ := path.Match(pattern, name) // Patterns are checked when the config is read.
	return matched || pattern == ""
}

func (c *Config) checkExceptions() error {
	for i, exception := range c.Exceptions {
		at := manifest.Root.Field("exceptions").Index(i)
		if exception.Rule == "" || exception.Reason == "" {
			return c.Errorf(at, "an exception needs a rule and a reason")
		}
		for field, pattern := range map[string]string{"namespace": exception.Namespace, "name": exception.Name} {
			if _, err := path.Match(pattern, ""); err != nil {
				return c.Errorf(at.Field(field), "%q is not a valid pattern", pattern)
			}
		}
	}
	return nil
}

// Date is a day in UTC.
type Date struct{ day time.Time }

// UnmarshalText reads YYYY-MM-DD.
func (d *Date) UnmarshalText(text []byte) (err error) {
	if d.day, err = time.Parse(time.DateOnly, string(text)); err != nil {
		return fmt.Errorf("%q is not a date; write it as YYYY-MM-DD", text)
	}
	return nil
}
