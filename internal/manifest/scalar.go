package manifest

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

var decimalFloat = regexp.MustCompile(`^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?$`)

// resolve types an unquoted scalar by YAML 1.1, as kubectl does, and gives its JSON form unless it is
// a string. The parser follows YAML 1.2, where "on" and "no" are strings.
func resolve(text string) (kind Kind, literal string) {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return Null, "null"
	case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON":
		return Bool, "true"
	case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF":
		return Bool, "false"
	case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF", "-.inf", "-.Inf", "-.INF", ".nan", ".NaN", ".NAN":
		return Float, ""
	}
	switch first := text[0]; {
	case first == '.':
		return resolveFloat(text)
	case first != '+' && first != '-' && (first < '0' || first > '9'):
		return String, ""
	}
	digits := strings.ReplaceAll(text, "_", "")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return Int, strconv.FormatInt(value, 10)
	}
	if value, err := strconv.ParseUint(digits, 0, 64); err == nil {
		return Int, strconv.FormatUint(value, 10)
	}
	if decimalFloat.MatchString(digits) {
		return resolveFloat(digits)
	}
	return String, ""
}

func resolveFloat(text string) (Kind, string) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return String, ""
	}
	if value == 0 {
		return Int, "0"
	}
	literal := jsontext.Float(value).String()
	// 2.0 reaches the API server as 2.
	if value == math.Trunc(value) && math.Abs(value) < math.MaxInt64 {
		return Int, literal
	}
	return Float, literal
}

// PlainKind is the type that kubectl gives to text when it is not quoted.
func PlainKind(text string) Kind {
	kind, _ := resolve(text)
	return kind
}

// Literal is a scalar's value as text: "true" for on, "16" for 0x10, and a string as it is.
// It is "" for a list, a map or nil.
func (n *Node) Literal() string {
	if n == nil {
		return ""
	}
	if n.Kind >= String {
		return n.Text
	}
	if _, literal := resolve(n.Text); literal != "" {
		return literal
	}
	return n.Text
}
