//go:build unix

package atomicfile_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/atomicfile"
)

func TestTheOwnerStays(t *testing.T) {
	name := filepath.Join(t.TempDir(), "job.yaml")
	require.NoError(t, os.WriteFile(name, []byte("old"), 0o600))
	if os.Chown(name, 1234, 5678) != nil {
		t.Skip("only root may give a file away")
	}
	require.NoError(t, atomicfile.Write(name, []byte("new")))
	var stat syscall.Stat_t
	require.NoError(t, syscall.Stat(name, &stat))
	assert.Equal(t, []uint32{1234, 5678}, []uint32{stat.Uid, stat.Gid})
}
