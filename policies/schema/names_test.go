package schema

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestNameChecksEqualApimachinerys(t *testing.T) {
	pieces := []string{"a", "a", "0", "Z", "-", "_", ".", "/", " ", "é", strings.Repeat("b", 61), strings.Repeat("c", 250)}
	random := rand.New(rand.NewPCG(1, 0))
	for range 20000 {
		text := ""
		for range random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		require.Equal(t, len(validation.IsDNS1123Label(text)) == 0, dnsLabel.matches(text), text)
		require.Equal(t, len(validation.IsDNS1123Subdomain(text)) == 0, dnsSubdomain.matches(text), text)
		require.Equal(t, len(validation.IsQualifiedName(text)) == 0, isLabelKey(text), text)
		require.Equal(t, len(validation.IsValidLabelValue(text)) == 0, isLabelValue(text), text)
	}
}
