//go:build e2e

package e2e

import (
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	listers "k8s.io/client-go/listers/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

const (
	// patience bounds the wait for something that must happen. Only a failing test waits it out.
	patience     = 3 * time.Minute
	pollInterval = 400 * time.Millisecond
	maxStarts    = 4
)

// site is an API server with the real controllers and stand-in nodes.
type site struct {
	*cluster.Cluster
	// crashed names a program that has been given up on.
	crashed    atomic.Pointer[string]
	namespaces atomic.Int64
	pods       listers.PodLister
}

func newSite(t *testing.T) *site {
	// The first run builds the operators, which must not count against any wait.
	for _, name := range []string{"vc-scheduler", "kueue"} {
		_, err := cluster.Tool(name)
		require.NoError(t, err)
	}
	s := &site{Cluster: cluster.New(t, cluster.Volcano, cluster.VolcanoFlow, cluster.MPI, cluster.Kueue, cluster.JobSet, cluster.Ray, cluster.RayCluster)}
	s.addNodes(t)
	s.startKubernetes(t)
	s.startVolcano(t)
	s.startKueue(t)
	return s
}

// run keeps a program running until the test ends, as the service account that it is installed with.
// "KUBECONFIG" among the arguments stands for the path of that account's credentials.
func (s *site) run(t *testing.T, name, account string, args ...string) {
	t.Helper()
	path, err := cluster.Tool(name)
	require.NoError(t, err)
	user, err := s.AddUser("system:serviceaccount:"+account, "system:masters")
	require.NoError(t, err)
	log, err := os.Create(filepath.Join(s.Dir, name+".log"))
	require.NoError(t, err)
	args = slices.Clone(args)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "KUBECONFIG", user.Kubeconfig)
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer log.Close()
		// An operator exits if it is too slow to renew its lease, so it is restarted as its pod would be.
		for range maxStarts {
			command := exec.CommandContext(t.Context(), path, args...)
			// Nothing is inherited: the MPI Operator would prefer the developer's KUBECONFIG to its flag.
			command.Env = []string{"KUBECONFIG=" + user.Kubeconfig, "DEBUG_SOCKET_DIR=" + s.Dir}
			command.Dir, command.Stdout, command.Stderr = s.Dir, log, log
			err := command.Run()
			if t.Context().Err() != nil {
				return
			}
			t.Logf("%s ended: %v\n%s", name, err, tail(log.Name()))
		}
		s.crashed.Store(&name)
	}()
	t.Cleanup(func() { <-ended })
}

func tail(file string) string {
	text, _ := os.ReadFile(file)
	return string(text[max(len(text)-2000, 0):])
}

// await fails the test unless the check comes to pass, and at once if a controller has crashed.
func (s *site) await(t *testing.T, what string, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(pollInterval) {
		if name := s.crashed.Load(); name != nil {
			t.Fatalf("%s keeps exiting", *name)
		}
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waiting for %s: %v", what, err)
		}
	}
}

// answer repeats a request while a webhook fails to answer it, which on a busy machine is no verdict.
func (s *site) answer(t *testing.T, request func() error) (err error) {
	t.Helper()
	s.await(t, "the webhooks to answer", func() error {
		if err = request(); err != nil && strings.Contains(err.Error(), "failed calling webhook") {
			return err
		}
		return nil
	})
	return err
}

func (s *site) create(t *testing.T, object client.Object, options ...client.CreateOption) error {
	t.Helper()
	return s.answer(t, func() error { return s.Client.Create(t.Context(), object, options...) })
}

func (s *site) kubectl(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	var out cluster.Output
	require.NoError(t, s.answer(t, func() (err error) {
		out, err = s.Kubectl(stdin, args...)
		return err
	}))
	return out.Stdout
}

func (s *site) addNamespace(t *testing.T, name string) {
	t.Helper()
	require.NoError(t, s.Client.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}))
}

func (s *site) writeFile(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(s.Dir, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

func freePort(t *testing.T) int {
	t.Helper()
	address, err := cluster.FreeAddress()
	require.NoError(t, err)
	return int(netip.MustParseAddrPort(address).Port())
}
