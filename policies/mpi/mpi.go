// Package mpi holds the mpi rules.
package mpi

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("mpi", "", examples)
