package manifest

import (
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/api/resource"
)

// ErrHugeQuantity refuses a quantity such as 1e999999999, on which arithmetic would take hours.
var ErrHugeQuantity = errors.New("the quantity has too many digits or too large an exponent")

// ParseQuantity is resource.ParseQuantity for text that is not trusted.
func ParseQuantity(text string) (resource.Quantity, error) {
	if hasHugeNumber(text) {
		return resource.Quantity{}, ErrHugeQuantity
	}
	return resource.ParseQuantity(strings.TrimSpace(text))
}

// decodeOptions guards quantities only where the data could need it, since the guard slows every field.
func decodeOptions(data []byte) json.Options {
	if !hasHugeNumber(data) {
		return Lenient
	}
	return json.JoinOptions(Lenient, json.WithUnmarshalers(json.UnmarshalFunc(func(value []byte, quantity *resource.Quantity) error {
		if hasHugeNumber(value) {
			return ErrHugeQuantity
		}
		return quantity.UnmarshalJSON(value)
	})))
}

func hasHugeNumber[Text string | []byte](text Text) bool {
	const maxDigits, maxExponentDigits = 100, 3
	digits := 0
	for i := range len(text) {
		if text[i]-'0' > 9 {
			digits = 0
			continue
		}
		if digits++; digits > maxDigits {
			return true
		}
		if before := i - digits; digits == maxExponentDigits+1 && before >= 0 {
			if before > 0 && (text[before] == '+' || text[before] == '-') {
				before--
			}
			if text[before] == 'e' || text[before] == 'E' {
				return true
			}
		}
	}
	return false
}
