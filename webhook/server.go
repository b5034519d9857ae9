package webhook

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/certwatcher"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	runtimemetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	runtimewebhook "sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
)

// Options says where and how to serve.
type Options struct {
	// Listen is the address for admission requests, over TLS.
	Listen string
	// MetricsListen is the address for /metrics, /healthz and /readyz, over plain HTTP, or "" for none.
	MetricsListen string
	// CertDir holds tls.crt and tls.key, which are read again when they change.
	CertDir string
	// IssueCert, if set, names the Secret in which the server keeps a certificate of its own making.
	IssueCert types.NamespacedName
	// Cluster is nil if other objects are not to be looked up.
	Cluster *rest.Config
	// DrainDelay is how long to go on serving once told to stop, while the Service drops this replica.
	DrainDelay time.Duration

	Load Loader
	// Reload makes the server load again without waiting to notice a change.
	Reload <-chan os.Signal
	Log    *slog.Logger
}

type server struct {
	Options
	*handler
	// admitting is set once there is a certificate to serve.
	admitting atomic.Pointer[runtimewebhook.Server]
}

// Serve answers admission requests until the context ends, and then drains. A process calls it once.
func Serve(stop context.Context, options Options) error {
	s := &server{Options: options, handler: &handler{log: options.Log, metrics: newMetrics(runtimemetrics.Registry)}}
	sources := &reloader{handler: s.handler, load: options.Load}
	if err := sources.start(); err != nil {
		return err
	}
	if err := s.connect(); err != nil {
		return err
	}
	running, end := context.WithCancel(context.WithoutCancel(stop))
	defer end()
	group, ctx := errgroup.WithContext(running)
	defer context.AfterFunc(stop, func() { s.drain(); end() })()
	if s.MetricsListen != "" {
		group.Go(func() error { return s.serveStatus(ctx) })
	}
	group.Go(func() error { sources.watch(ctx, s.Reload); return nil })
	group.Go(func() error {
		if s.IssueCert.Name != "" {
			issuer, err := newIssuer(ctx, s.Cluster, s.IssueCert, s.CertDir, s.log)
			if err != nil {
				return err
			}
			group.Go(func() error { return issuer.Start(ctx) })
			select {
			case <-issuer.ready:
			case <-ctx.Done():
				return nil
			}
		}
		return s.serveAdmission(ctx, group)
	})
	return group.Wait()
}

func (s *server) connect() (err error) {
	if s.Cluster == nil {
		return nil
	}
	s.cluster, err = live.NewCache(s.Cluster, func(kind inventory.Kind, err error) {
		s.metrics.lookupFailures.WithLabelValues(kind.Name).Inc()
		s.log.Warn("a look-up failed, so its answer is unknown", "kind", kind.Name, "error", err)
	})
	return err
}

func (s *server) drain() {
	s.draining.Store(true)
	if s.admitting.Load() != nil {
		s.log.Info("draining", "delay", s.DrainDelay.String())
		time.Sleep(s.DrainDelay)
	}
}

func (s *server) serveAdmission(ctx context.Context, group *errgroup.Group) error {
	host, portText, _ := net.SplitHostPort(s.Listen)
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil || port == 0 {
		return fmt.Errorf("cannot listen on %q: write HOST:PORT or :PORT, with a port from 1 to 65535", s.Listen)
	}
	certificate, err := certwatcher.New(filepath.Join(s.CertDir, corev1.TLSCertKey), filepath.Join(s.CertDir, corev1.TLSPrivateKeyKey))
	if err != nil {
		return fmt.Errorf("reading the certificate: %w", err)
	}
	certificate.RegisterCallback(func(current tls.Certificate) { s.metrics.certificateExpiry.Set(float64(current.Leaf.NotAfter.Unix())) })
	group.Go(func() error { return certificate.Start(ctx) })
	admitting := runtimewebhook.NewServer(runtimewebhook.Options{
		Host: host, Port: int(port), WebhookMux: s.routes(),
		TLSOpts: []func(*tls.Config){func(c *tls.Config) {
			// The API server speaks only HTTP/1.1 to a Service, so that its requests spread over replicas.
			c.GetCertificate, c.NextProtos = certificate.GetCertificate, []string{"http/1.1"}
		}},
	})
	s.admitting.Store(&admitting)
	return admitting.Start(ctx)
}

// serveStatus makes readiness depend on nothing outside the process once it serves: if a slow API
// server made every replica unready, no job could be created.
func (s *server) serveStatus(ctx context.Context) error {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(runtimemetrics.Registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		switch admitting := s.admitting.Load(); {
		case s.draining.Load():
			http.Error(w, "draining", http.StatusServiceUnavailable)
		case admitting == nil:
			http.Error(w, "waiting for the certificate", http.StatusServiceUnavailable)
		case (*admitting).StartedChecker()(r) != nil:
			http.Error(w, "not listening yet", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	status := manager.Server{
		Name: "metrics", ShutdownTimeout: new(time.Second),
		Server: &http.Server{Addr: s.MetricsListen, Handler: mux, ReadHeaderTimeout: maxTimeout},
	}
	return status.Start(ctx)
}
