package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	runtimelog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/policies/site"
	"github.com/hpcpolicy/hpcpolicy/webhook"
)

type serveFlags struct {
	engineFlags
	options   webhook.Options
	kube      kubeFlags
	issueCert string
	noCluster bool
}

func newServeCommand() *cobra.Command {
	f := serveFlags{engineFlags: engineFlags{serving: true}}
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the admission webhook",
		Long: "Run the admission webhook: POST /mutate and /validate, over TLS.\n" +
			"The config and site policies are reloaded when they change, and on SIGHUP.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return f.serve(command) },
	}
	f.addTo(command)
	flags := command.Flags()
	flags.StringVar(&f.options.Listen, "listen", ":9443", "`address` for admission requests")
	flags.StringVar(&f.options.MetricsListen, "metrics-listen", "", "`address` for /metrics, /healthz and /readyz, over plain HTTP (default: none)")
	flags.StringVar(&f.options.CertDir, "cert-dir", "", "`folder` that holds tls.crt and tls.key")
	flags.StringVar(&f.issueCert, "issue-cert", "", "make and renew the certificate in the Secret `namespace/name`, for the Service and webhook configurations of that name")
	flags.DurationVar(&f.options.DrainDelay, "drain-delay", 0, "how long to go on serving after SIGTERM")
	flags.StringVar(&f.kube.kubeconfig, "kubeconfig", "", "kubeconfig `file` (default: as for kubectl, or else the pod's service account)")
	flags.BoolVar(&f.noCluster, "no-cluster", false, "look nothing up: ConfigMaps, queues and quotas are unknown")
	command.MarkFlagsMutuallyExclusive("no-cluster", "kubeconfig")
	command.MarkFlagsMutuallyExclusive("no-cluster", "issue-cert")
	cobra.CheckErr(command.MarkFlagRequired("cert-dir"))
	return command
}

func (f *serveFlags) serve(command *cobra.Command) (err error) {
	options := f.options
	if secret := &options.IssueCert; f.issueCert != "" {
		if secret.Namespace, secret.Name, _ = strings.Cut(f.issueCert, "/"); secret.Namespace == "" || secret.Name == "" {
			return fmt.Errorf("--issue-cert takes NAMESPACE/NAME, not %q", f.issueCert)
		}
	}
	if !f.noCluster {
		options.Cluster, err = f.kube.loader().ClientConfig()
		if clientcmd.IsEmptyConfig(err) {
			return errors.New("there is no cluster to look objects up in; give --kubeconfig, or --no-cluster")
		}
		if err != nil {
			return err
		}
	}

	options.Log = slog.New(slog.NewJSONHandler(command.ErrOrStderr(), nil))
	slog.SetDefault(options.Log)
	klog.SetSlogLogger(options.Log)
	runtimelog.SetLogger(logr.FromSlogHandler(options.Log.Handler()))

	reload := make(chan os.Signal, 1)
	signal.Notify(reload, syscall.SIGHUP)
	options.Load, options.Reload = f.load, reload
	stop, release := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer release()
	return webhook.Serve(stop, options)
}

// load implements webhook.Loader.
func (f *serveFlags) load() (*engine.Engine, []string, error) {
	cfg, err := f.loadConfig()
	if err != nil {
		return nil, []string{f.configFile}, err
	}
	// Keep to the file that was found: if it went missing, the defaults would silently take over.
	f.configFile = cfg.File
	e, err := f.buildWith(cfg)
	return e, append(site.Paths(cfg, f.policies), cfg.File), err
}
