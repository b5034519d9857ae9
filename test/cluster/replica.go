package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/google/renameio/v2"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// endpointLag is how long kube-proxy goes on sending connections to a replica that is not ready.
const endpointLag = time.Second

var errExited = errors.New("the webhook has exited")

// Replica is one process of the webhook, in place of a pod.
type Replica struct {
	// Address is where it takes admission requests. It changes at each start, like a pod's.
	Address string
	// Kubeconfig is what it reads the cluster with. A test may change it before Start.
	Kubeconfig string

	webhook       *Webhook
	dir           string
	statusAddress string
	command       *exec.Cmd
	exited        chan struct{}
}

// AddReplica starts one more replica behind the Service.
func (w *Webhook) AddReplica() (*Replica, error) {
	r := &Replica{webhook: w, Kubeconfig: w.account.Kubeconfig, dir: filepath.Join(w.cluster.Dir, fmt.Sprint("replica-", len(w.Replicas)))}
	w.Replicas = append(w.Replicas, r)
	return r, r.Start()
}

// Start runs the process, and adds it to the Service once its readiness probe passes.
func (r *Replica) Start() (err error) {
	if err := r.SyncVolumes(); err != nil {
		return err
	}
	// Another process may take a free port before ours does.
	for range 3 {
		if err = r.start(); err == nil || !strings.Contains(err.Error(), "address already in use") {
			break
		}
	}
	return err
}

func (r *Replica) start() (err error) {
	container := r.webhook.pod.Containers[0]
	for _, address := range []*string{&r.Address, &r.statusAddress} {
		if *address, err = FreeAddress(); err != nil {
			return err
		}
	}
	local := strings.NewReplacer("=:9443", "="+r.Address, "=:8080", "="+r.statusAddress, "=/", "="+r.dir+"/")
	args := slices.Clone(container.Args)
	for i := range args {
		args[i] = local.Replace(args[i])
	}
	log, err := os.Create(filepath.Join(r.dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	command, exited := exec.Command(r.webhook.program, append(args, "--kubeconfig", r.Kubeconfig)...), make(chan struct{})
	command.Stderr = log
	if err := command.Start(); err != nil {
		return err
	}
	r.command, r.exited = command, exited
	go func() { _ = command.Wait(); close(exited) }() // Stop reads the outcome.
	if err := await("readiness", func() error { _, err := r.Get(container.ReadinessProbe.HTTPGet.Path); return err }); err != nil {
		return fmt.Errorf("%w\n%s", err, r.logTail())
	}
	r.webhook.service.add(r.Address)
	return nil
}

// Stop ends the replica as deleting its pod would: SIGTERM first, and it leaves the Service only
// a while after its readiness probe has failed.
func (r *Replica) Stop() error {
	if err := r.command.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	err := await("the replica to be unready", func() error {
		if _, err := r.Get("/readyz"); err == nil {
			return errors.New("it is ready")
		}
		return nil
	})
	if err != nil {
		return err
	}
	time.Sleep(endpointLag)
	r.webhook.service.remove(r.Address)
	if <-r.exited; !r.command.ProcessState.Success() {
		return fmt.Errorf("%w: %s\n%s", errExited, r.command.ProcessState, r.logTail())
	}
	return nil
}

// Kill ends the replica with no warning.
func (r *Replica) Kill() {
	if r.command != nil {
		_ = r.command.Process.Kill() // It may have exited already.
		<-r.exited
		r.webhook.service.remove(r.Address)
	}
}

// SyncVolumes lays out each mounted ConfigMap as the kubelet does: the files are links through
// ..data, which is itself a link that is swapped.
func (r *Replica) SyncVolumes() error {
	pod := r.webhook.pod
	for _, mount := range pod.Containers[0].VolumeMounts {
		dir := filepath.Join(r.dir, mount.MountPath)
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
		volume := pod.Volumes[slices.IndexFunc(pod.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })]
		if volume.ConfigMap == nil {
			continue
		}
		var source corev1.ConfigMap
		if err := r.webhook.cluster.Client.Get(context.Background(), client.ObjectKey{Namespace: WebhookNamespace, Name: volume.ConfigMap.Name}, &source); err != nil {
			return err
		}
		if err := project(dir, source.Data); err != nil {
			return err
		}
	}
	return nil
}

func project(dir string, files map[string]string) error {
	stale, _ := filepath.Glob(filepath.Join(dir, "*")) // The pattern is valid.
	version, err := os.MkdirTemp(dir, "..")
	if err != nil {
		return err
	}
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(version, name), []byte(content), 0o600))
	}
	err = errors.Join(err, renameio.Symlink(filepath.Base(version), filepath.Join(dir, "..data")))
	for name := range files {
		err = errors.Join(err, renameio.Symlink(filepath.Join("..data", name), filepath.Join(dir, name)))
	}
	for _, path := range stale {
		if _, kept := files[filepath.Base(path)]; !kept && filepath.Base(path) != "..data" {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}

// Reload syncs the volumes, and returns once the replica has loaded or refused them.
func (r *Replica) Reload() error {
	const reloads = "hpcpolicy_config_reloads_total"
	if err := r.SyncVolumes(); err != nil {
		return err
	}
	before := r.Metric(reloads)
	if err := r.command.Process.Signal(syscall.SIGHUP); err != nil {
		return err
	}
	return await("a reload", func() error {
		if r.Metric(reloads) == before {
			return errors.New("none was counted")
		}
		return nil
	})
}

// Get reads a path from the port for probes and metrics.
func (r *Replica) Get(path string) (string, error) {
	select {
	case <-r.exited:
		return "", errExited
	default:
	}
	response, err := http.Get("http://" + r.statusAddress + path)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s: %s", response.Status, body)
	}
	return string(body), err
}

// Metric sums the series that have all the labels, each written as name="value". A stopped replica has none.
func (r *Replica) Metric(name string, labels ...string) (sum float64) {
	text, _ := r.Get("/metrics")
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, name+"{") && !strings.HasPrefix(line, name+" ") {
			continue
		}
		if !slices.ContainsFunc(labels, func(label string) bool { return !strings.Contains(line, label) }) {
			value, _ := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64)
			sum += value
		}
	}
	return sum
}

// Log is what the process has logged since it started.
func (r *Replica) Log() string {
	text, _ := os.ReadFile(filepath.Join(r.dir, "log"))
	return string(text)
}

func (r *Replica) logTail() string {
	log := r.Log()
	return log[max(0, len(log)-4000):]
}

// FreeAddress returns a port on the loopback address that nothing was listening on.
func FreeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
