// Package cluster runs a real kube-apiserver and etcd, with the real CRDs, for tests and the demo.
//
// It fetches the programs it needs through scripts/tool, and fails if it cannot: it never skips a test.
package cluster

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// Cluster is a running API server. It has no controllers, scheduler or nodes, and enforces RBAC.
type Cluster struct {
	// Config, Client and the file Kubeconfig all act as a cluster admin.
	Config     *rest.Config
	Client     client.Client
	Kubeconfig string
	// Dir is a scratch folder that Stop removes.
	Dir string

	env     *envtest.Environment
	kubectl string
	webhook *Webhook
}

// Start runs an API server that serves the given CRDs. The caller must call Stop.
func Start(crds ...CRDs) (*Cluster, error) {
	log.SetLogger(logr.Discard())
	c := &Cluster{env: &envtest.Environment{
		UseExistingCluster:       new(false),
		ControlPlaneStartTimeout: 3 * time.Minute,
		ControlPlaneStopTimeout:  time.Minute,
	}}
	if err := c.start(crds); err != nil {
		return nil, errors.Join(fmt.Errorf("starting an API server: %w", err), c.Stop())
	}
	return c, nil
}

// New runs an API server until the test ends.
func New(t testing.TB, crds ...CRDs) *Cluster {
	t.Helper()
	c, err := Start(crds...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Stop(); err != nil {
			t.Error(err)
		}
	})
	return c
}

func (c *Cluster) start(crds []CRDs) (err error) {
	plane := &c.env.ControlPlane
	plane.Etcd = &envtest.Etcd{}
	for name, path := range map[string]*string{"kube-apiserver": &plane.GetAPIServer().Path, "etcd": &plane.Etcd.Path, "kubectl": &c.kubectl} {
		if *path, err = Tool(name); err != nil {
			return err
		}
	}
	plane.KubectlPath = c.kubectl
	plane.GetAPIServer().Configure().Set("bind-address", "127.0.0.1").Set("service-cluster-ip-range", "10.0.0.0/16")
	if c.Dir, err = os.MkdirTemp("", "hpcpolicy-cluster-"); err != nil {
		return err
	}
	if c.Config, err = c.env.Start(); err != nil {
		return err
	}
	c.Config.QPS = -1
	if c.Client, err = client.New(c.Config, client.Options{}); err != nil {
		return err
	}
	c.Kubeconfig = filepath.Join(c.Dir, "kubeconfig")
	if err := os.WriteFile(c.Kubeconfig, c.env.KubeConfig, 0o600); err != nil {
		return err
	}
	return c.Install(crds...)
}

// Stop ends the webhook, the API server and etcd, and removes their files.
func (c *Cluster) Stop() error {
	if c.Dir == "" {
		return nil
	}
	if c.webhook != nil {
		c.webhook.stop()
	}
	return errors.Join(c.env.Stop(), os.RemoveAll(c.Dir))
}

// User is someone other than the admin. They have only the rights that RBAC objects give them.
type User struct {
	Config     *rest.Config
	Kubeconfig string
}

// AddUser makes credentials for a name, which may be "system:serviceaccount:NAMESPACE:NAME".
func (c *Cluster) AddUser(name string, groups ...string) (*User, error) {
	added, err := c.env.AddUser(envtest.User{Name: name, Groups: groups}, &rest.Config{QPS: -1})
	if err != nil {
		return nil, err
	}
	content, err := added.KubeConfig()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(c.Dir, "kubeconfig-"+strings.ReplaceAll(name, ":", "-"))
	return &User{Config: added.Config(), Kubeconfig: path}, os.WriteFile(path, content, 0o600)
}

// Output is what a program printed.
type Output struct{ Stdout, Stderr string }

// Kubectl runs kubectl as the admin. If it fails, the error holds what it printed on standard error.
func (c *Cluster) Kubectl(stdin string, args ...string) (Output, error) {
	global := []string{"--kubeconfig", c.Kubeconfig, "--cache-dir", filepath.Join(c.Dir, "cache")}
	command := exec.Command(c.kubectl, append(global, args...)...)
	command.Stdin = strings.NewReader(stdin)
	return Run(command)
}

// Run runs a command to its end. If it fails, the error holds what it printed on standard error.
func Run(command *exec.Cmd) (Output, error) {
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	if err != nil {
		err = fmt.Errorf("%s: %w: %s", filepath.Base(command.Path), err, strings.TrimSpace(stderr.String()))
	}
	return Output{stdout.String(), stderr.String()}, err
}
