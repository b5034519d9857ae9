package launch

import (
	"testing"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestFixtures(t *testing.T) { ruletest.Run(t, Rules) }
