// Package schema finds what the API server refuses or drops before any webhook is called.
//
// One walk of a document, guided by the Go types of its kind, collects the slips of every rule.
package schema

import (
	"embed"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

//go:embed examples
var examples embed.FS

// Rules is the family.
var Rules = rule.NewSet("schema", "What the API server refuses or silently drops before any webhook is called, and so only the linter can report.", examples,
	&WrongAPI, &UnknownField, &MovedMPIField, &WrongType, &BadQuantity, &RequiredField, &InvalidValue,
	&DuplicateItem, &InvalidMetadata, &NullPlugin, &DuplicateKey,
)
