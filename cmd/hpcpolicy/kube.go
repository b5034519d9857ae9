package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
)

// kubeFlags choose a cluster as kubectl's flags do.
type kubeFlags struct {
	kubeconfig string
	overrides  clientcmd.ConfigOverrides
}

func (f *kubeFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.kubeconfig, "kubeconfig", "", "the kubeconfig `file` to use")
	flags.StringVar(&f.overrides.CurrentContext, "context", "", "the `name` of the kubeconfig context to use")
	flags.StringVarP(&f.overrides.Context.Namespace, "namespace", "n", "", "look in this `namespace` rather than the context's")
}

// addAllTo adds the rest of kubectl's flags too. One of them is --cluster, which lint has for itself.
func (f *kubeFlags) addAllTo(command *cobra.Command) {
	f.addTo(command)
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.CurrentContext.LongName, names.ContextOverrideFlags.Namespace.LongName = "", ""
	clientcmd.BindOverrideFlags(&f.overrides, command.Flags(), names)
}

func (f *kubeFlags) loader() clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = f.kubeconfig
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &f.overrides)
}

func (f *kubeFlags) connect(ctx context.Context) (cluster *live.Snapshot, namespace string, err error) {
	loader := f.loader()
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, "", errors.New("no cluster is configured; set KUBECONFIG, or pass --kubeconfig")
	} else if err != nil {
		return nil, "", err
	}
	if namespace, _, err = loader.Namespace(); err != nil {
		return nil, "", err
	}
	cluster, err = live.NewSnapshot(ctx, config, namespace)
	return cluster, namespace, err
}
