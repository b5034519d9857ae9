package report

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

func writeJSON(w io.Writer, r *Report, _ Options) error { return encode(w, r) }

func encode[T any](w io.Writer, value T) error {
	// A file name need not be UTF-8.
	return json.MarshalEncode(jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)), value)
}
