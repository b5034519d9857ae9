package cxi

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUseOf(t *testing.T) {
	for _, test := range []struct {
		filter, links string
		want          Use
	}{
		{"cxi", "", Required},
		{"CXI", "", Required},
		{"cxi;ofi_rxm", "", Required},
		{"cxi,ofi_rxm", "", Required},
		{"shm+cxi:lnx", "", Required},
		{"lnx", "shm+cxi:cxi0,cxi1", Required},
		{"cxi,tcp", "", Optional},
		{"^cxi", "", Excluded},
		{"^tcp,cxi", "", Excluded},
		{"tcp;ofi_rxm", "", Excluded},
		{"tcp", "shm+cxi", Excluded},
		{"^tcp", "", Unknown},
		{"^lnx", "shm+cxi", Unknown},
		{"lnx", "", Unknown},
		{"", "", Unknown},
	} {
		assert.Equal(t, test.want, useOf(test.filter, test.links), "%q with links %q", test.filter, test.links)
	}
}
