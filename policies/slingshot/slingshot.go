// Package slingshot holds the slingshot rules.
package slingshot

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("slingshot", "", examples)
