package webhook

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// metrics take no label value from a request, so a submitter cannot make them grow.
type metrics struct {
	decisions, findings, mutations        *prometheus.CounterVec
	failures, badRequests, lookupFailures *prometheus.CounterVec
	reloads                               *prometheus.CounterVec
	latency                               *prometheus.HistogramVec
	configValid, certificateExpiry        prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) *metrics {
	add := promauto.With(prometheus.WrapRegistererWithPrefix("hpcpolicy_", registry))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &metrics{
		decisions:      counter("decisions_total", "Admission requests, by how they ended.", "hook", "operation", "kind", "mode", "decision"),
		findings:       counter("findings_total", "Errors and warnings found at admission.", "rule", "severity", "mode"),
		mutations:      counter("mutations_total", "Defaults injected or put back.", "rule"),
		failures:       counter("check_failures_total", "Requests in which a check could not run to its end.", "hook"),
		badRequests:    counter("bad_requests_total", "Requests that were malformed, oversized or incomplete.", "reason"),
		lookupFailures: counter("lookup_failures_total", "Reads of the cluster that failed, leaving the answer unknown.", "kind"),
		reloads:        counter("config_reloads_total", "Reloads of the config and site policies.", "result"),
		latency: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "request_duration_seconds", Help: "Time to answer an admission request.", Buckets: prometheus.ExponentialBuckets(0.00025, 3, 10),
		}, []string{"hook"}),
		configValid: add.NewGauge(prometheus.GaugeOpts{
			Name: "config_valid", Help: "0 while the config or a site policy is refused and the last good ones are in use.",
		}),
		certificateExpiry: add.NewGauge(prometheus.GaugeOpts{
			Name: "certificate_expiry_timestamp_seconds", Help: "When the certificate being served expires.",
		}),
	}
}

func kindLabel(id manifest.Identity) string {
	if api := workload.APIOf(id); api != nil {
		return string(api.Kind)
	}
	if kind, ok := inventory.KindOf(id); ok {
		return kind.Name
	}
	return "other"
}
