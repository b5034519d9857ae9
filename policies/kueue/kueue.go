// Package kueue holds the kueue rules.
package kueue

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("kueue", "", examples)
