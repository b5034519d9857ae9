// Package pytorch holds the pytorch rules.
package pytorch

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("pytorch", "", examples)
