//go:build dev

package main

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/client-go/util/cert"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

const connections = 32

// server is a program that listens with the benchmark's certificate.
type server struct {
	address string
	tls     *tls.Config
	process *exec.Cmd
}

// startServer runs the command that args gives for an address and a folder with tls.crt and tls.key.
func (b *bench) startServer(args func(address, certDir string) []string) *server {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	s := &server{address: listener.Addr().String(), tls: &tls.Config{RootCAs: x509.NewCertPool(), MinVersion: tls.VersionTLS13}}
	check(listener.Close())
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	check(err)
	s.tls.RootCAs.AppendCertsFromPEM(certificate)
	dir := "server-" + strings.ReplaceAll(s.address, ":", "-")
	b.write(dir+"/tls.crt", string(certificate))
	command := args(s.address, filepath.Dir(b.write(dir+"/tls.key", string(key))))
	s.process = exec.Command(command[0], command[1:]...)
	s.process.Dir, s.process.Stderr = b.dir, must(os.Create(filepath.Join(b.dir, dir, "log")))
	check(s.process.Start())
	for range 300 {
		if conn, err := tls.Dial("tcp", s.address, s.tls); err == nil {
			check(conn.Close())
			return s
		}
		time.Sleep(100 * time.Millisecond)
	}
	s.stop()
	panic(fmt.Errorf("%v did not start: %s", command, must(os.ReadFile(filepath.Join(b.dir, dir, "log")))))
}

func (s *server) stop() {
	check(s.process.Process.Kill())
	_ = s.process.Wait() // It reports the kill.
}

func (s *server) endpoint(path string, reviews [][]byte) endpoint {
	return endpoint{s.address, path, s.tls, reviews}
}

func (b *bench) startWebhook(flags ...string) *server {
	return b.startServer(func(address, certDir string) []string {
		return append([]string{b.binary, "serve", "--listen", address, "--cert-dir", certDir}, flags...)
	})
}

func (b *bench) serveBesideOPA() {
	ours := b.startWebhook("--no-cluster")
	defer ours.stop()
	opa := b.startServer(func(address, certDir string) []string {
		return []string{
			must(cluster.Tool("opa")), "run", "--server", "--addr", address, "--log-level", "error", "--skip-version-check",
			"--tls-cert-file", filepath.Join(certDir, "tls.crt"), "--tls-private-key-file", filepath.Join(certDir, "tls.key"), b.writeAdmissionPolicy(),
		}
	})
	defer opa.stop()

	usual := reviews("CREATE", b.generator(0.05, 0).jobs(manyFiles))
	results := b.raceServers(connections, ours.endpoint("/validate", usual), opa.endpoint("/", usual))
	heading(fmt.Sprintf("/validate over TLS, %d connections", connections), "Requests a second", "Ratio", "p99", "Ratio")
	for i, name := range []string{"hpcpolicy, every rule", "OPA server, eight rules"} {
		row(name, fmt.Sprintf("%.0f", results[i].perSecond), ratio(results[0].perSecond, results[i].perSecond), millis(results[i].p99), ratio(results[i].p99, results[0].p99))
	}

	heading("Request", "Requests a second", "p99", "One job of 200 tasks")
	wide := func(request int) []string {
		return []string{b.generator(0, 0).head("batch.volcano.sh/v1alpha1", "Job", "wide", "tier: batch") + tasks(200, 2, request)[len(volcanoJob)-len("  tasks:\n"):]}
	}
	for _, request := range []struct {
		name, path, operation string
		jobs, large           []string
	}{
		{"/mutate, with defaults to inject", "/mutate", "CREATE", b.generator(0, 1).jobs(manyFiles), wide(1)},
		{"/validate, an update", "/validate", "UPDATE", b.generator(0.05, 0).jobs(manyFiles), wide(1)},
		{"/validate, a denial", "/validate", "CREATE", b.generator(1, 0).jobs(manyFiles), wide(4)},
	} {
		busy := ours.endpoint(request.path, reviews(request.operation, request.jobs)).load(connections, b.loadFor)
		alone := ours.endpoint(request.path, reviews(request.operation, request.large)).load(1, b.loadFor/3)
		row(request.name, fmt.Sprintf("%.0f", busy.perSecond), millis(busy.p99), millis(time.Duration(float64(time.Second)/alone.perSecond)))
	}
}
