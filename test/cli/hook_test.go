package cli

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

var gitEnv = []string{
	"GIT_CONFIG_GLOBAL=/dev/null", "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
	"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
}

// snapshot commits the project as it now stands to a new repository, so that uncommitted work is tested too.
func snapshot(t *testing.T) (url, revision string) {
	t.Helper()
	s := newShell(t, gitEnv...)
	s.run("git", "init", "--quiet")
	s.run("git", "--work-tree", ruletest.Root(), "add", "--all")
	s.run("git", "commit", "--quiet", "--message", "snapshot")
	return "file://" + s.dir, strings.TrimSpace(s.run("git", "rev-parse", "HEAD"))
}

func TestPreCommitStopsAFaultyCommit(t *testing.T) {
	preCommit, err := cluster.Tool("pre-commit")
	if _, noConda := exec.LookPath("micromamba"); err != nil && noConda != nil {
		t.Skip("Go cannot build pre-commit: install it, or put micromamba on PATH")
	}
	require.NoError(t, err)
	url, revision := snapshot(t)
	s := newShell(t, gitEnv...)
	// pre-commit would otherwise download every module again.
	s.env = append(s.env, "PRE_COMMIT_HOME="+t.TempDir(), "GOMODCACHE="+strings.TrimSpace(s.run("go", "env", "GOMODCACHE")))
	useHook := func(id string) {
		write(t, filepath.Join(s.dir, ".pre-commit-config.yaml"), fmt.Sprintf("repos: [{repo: %q, rev: %q, hooks: [{id: %s}]}]\n", url, revision, id))
	}
	commit := func(job string) (string, error) {
		write(t, filepath.Join(s.dir, "job.yaml"), job)
		s.run("git", "add", "--all")
		out, err := s.try("git", "commit", "--message", "a job")
		return out.Stdout + out.Stderr, err
	}
	s.run("git", "init", "--quiet")
	useHook("hpcpolicy")
	s.run(preCommit, "install")
	write(t, filepath.Join(s.dir, "chart/templates/job.yaml"), "kind: Job\nmetadata:\n  name: {{ .Release.Name }}\n{{- end }}\n")

	output, err := commit(read(t, examplePath("mpi/broken.yaml")))
	require.Error(t, err)
	assert.Regexp(t, `job.yaml:18:\d+: error: .*\[mpi-np-exceeds-slots\]`, output)

	sound := read(t, examplePath("mpi/sound.yaml"))
	output, err = commit(sound)
	require.NoError(t, err, output)

	useHook("hpcpolicy-fix")
	output, err = commit(strings.Replace(sound, "slotsPerWorker", "slotsPerworker", 1))
	require.Error(t, err)
	assert.Contains(t, output, "files were modified by this hook")
	fixed := read(t, filepath.Join(s.dir, "job.yaml"))
	assert.Contains(t, fixed, "slotsPerWorker: 2")
	output, err = commit(fixed)
	require.NoError(t, err, output)
}
