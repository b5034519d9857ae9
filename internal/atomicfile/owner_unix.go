//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// restoreOwner matters to root in a container, and in a folder that a group shares.
func restoreOwner(name string, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && os.Lchown(name, int(stat.Uid), int(stat.Gid)) != nil {
		_ = os.Lchown(name, -1, int(stat.Gid)) // Only root may give a file away, but a member may keep its group.
	}
}
