package analysis

import "k8s.io/apimachinery/pkg/util/validation"

// IsLabelKey reports whether the API server accepts the text as a label's key.
func IsLabelKey(text string) bool { return len(validation.IsQualifiedName(text)) == 0 }

// IsLabelValue reports whether the API server accepts the text as a label's value.
func IsLabelValue(text string) bool { return len(validation.IsValidLabelValue(text)) == 0 }
