// Package volcano holds the volcano rules.
package volcano

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("volcano", "", examples)
