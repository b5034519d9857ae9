package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/report"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

func notesOf(result report.Report) (text string) {
	for _, f := range result.Findings {
		if f.Severity == rule.Note {
			text += f.Message + "\n"
		}
	}
	return text
}

func TestALiveCluster(t *testing.T) {
	c := cluster.New(t, cluster.Volcano, cluster.MPI)
	kubectl := func(stdin string, args ...string) string {
		out, err := c.Kubectl(stdin, args...)
		require.NoError(t, err)
		return out.Stdout
	}
	table, job, _ := strings.Cut(read(t, examplePath("ascend/sound.yaml")), "---\n")
	kubectl("{apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, metadata: {name: default}}", "create", "-f", "-")
	for _, namespace := range []string{"research", "many"} {
		kubectl("", "create", "namespace", namespace)
	}
	kubectl(job, "create", "-n", "research", "-f", "-")
	kubectl("", "create", "-f", examplePath("mpi/broken.yaml"))
	s := newShell(t, "KUBECONFIG="+c.Kubeconfig)

	t.Run("audit says why a job is pending", func(t *testing.T) {
		for _, target := range []string{"", "vcjob", "vcjob/resnet", "jobs.batch.volcano.sh resnet"} {
			result := s.report(append([]string{binary, "audit", "-n", "research"}, strings.Fields(target)...)...)
			assert.Equal(t, []string{"ascend-rings-namespace"}, rulesAt(result, rule.Error), target)
			assert.NotContains(t, notesOf(result), "will be added")
		}
		all := s.report(binary, "audit", "-A")
		assert.ElementsMatch(t, []string{"ascend-rings-namespace", "mpi-np-exceeds-slots"}, rulesAt(all, rule.Error))
		assert.Regexp(t, "does not serve these kinds: .*PyTorchJob", notesOf(all))
		_, err := s.try(binary, "audit", "mpijob/absent")
		require.ErrorContains(t, err, `"absent" not found`)
	})

	t.Run("as a kubectl plugin", func(t *testing.T) {
		plugin := newShell(t, "KUBECONFIG="+c.Kubeconfig)
		require.NoError(t, os.Symlink(binary, filepath.Join(plugin.dir, "kubectl-hpcpolicy")))
		plugin.env = append(plugin.env, "PATH="+plugin.dir+":"+os.Getenv("PATH"))
		out, err := plugin.try(tool(t, "kubectl"), "hpcpolicy", "audit", "mpijob/stencil-broken")
		require.ErrorContains(t, err, "exit status 1")
		assert.Contains(t, out.Stdout, "MPIJob default/stencil-broken: error:")
	})

	t.Run("kubectl get output", func(t *testing.T) {
		write(t, filepath.Join(s.dir, "got.yaml"), kubectl("", "get", "mpijobs", "-o", "yaml", "--show-managed-fields"))
		assert.Equal(t, []string{"mpi-np-exceeds-slots"}, rulesAt(s.report(binary, "lint", "got.yaml"), rule.Error))
	})

	t.Run("missing rights give a note", func(t *testing.T) {
		user, err := c.AddUser("visitor")
		require.NoError(t, err)
		kubectl("", "create", "role", "reader", "-n", "research", "--verb=list", "--resource=jobs.batch.volcano.sh")
		kubectl("", "create", "rolebinding", "reader", "-n", "research", "--role=reader", "--user=visitor")
		require.Eventually(t, func() bool {
			_, err := c.Kubectl("", "auth", "can-i", "list", "jobs.batch.volcano.sh", "-n", "research", "--as", "visitor")
			return err == nil
		}, time.Minute, 100*time.Millisecond)
		result := s.report(binary, "audit", "-n", "research", "--kubeconfig", user.Kubeconfig)
		assert.Equal(t, 1, result.Summary.Jobs)
		assert.Empty(t, rulesAt(result, rule.Error))
		assert.Contains(t, notesOf(result), "you may not read configmaps")
		assert.Regexp(t, "you may not list .*MPIJob", notesOf(result))
	})

	t.Run("lint takes ConfigMaps from the cluster", func(t *testing.T) {
		write(t, filepath.Join(s.dir, "job.yaml"), job)
		assert.Equal(t, []string{"ascend-rings-namespace"}, rulesAt(s.report(binary, "lint", "--cluster", "job.yaml"), rule.Error))
		kubectl(table, "create", "-n", "research", "-f", "-")
		assert.Empty(t, rulesAt(s.report(binary, "lint", "--cluster", "-n", "research", "job.yaml"), rule.Error))
	})

	t.Run("pages, children and finished jobs", func(t *testing.T) {
		const count = 520
		var jobs strings.Builder
		for i := range count + 1 {
			owners := ""
			if i == count {
				owners = `, ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: parent, uid: "1"}]`
			}
			fmt.Fprintf(&jobs, "---\napiVersion: batch.volcano.sh/v1alpha1\nkind: Job\nmetadata: {name: job-%d%s}\nspec: {}\n", i, owners)
		}
		kubectl(jobs.String(), "create", "-n", "many", "--validate=false", "-f", "-")
		kubectl("", "patch", "-n", "many", "jobs.batch.volcano.sh/job-0", "--subresource=status", "--type=merge", `--patch={"status": {"state": {"phase": "Completed"}}}`)
		assert.Equal(t, count-1, s.report(binary, "audit", "-n", "many").Summary.Jobs)
		assert.Equal(t, 1, s.report(binary, "audit", "-n", "many", "vcjob/job-0").Summary.Jobs)
	})
}
