package webhook

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
	"github.com/open-policy-agent/cert-controller/pkg/rotator"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

// issuer makes and renews the server's own certificate. Every replica runs one, and the first to
// write the Secret wins.
type issuer struct {
	manager.Manager
	// ready is closed once the certificate is on disk and the webhook configurations trust it.
	ready chan struct{}
}

// newIssuer takes one name for the Secret, the Service and both webhook configurations.
func newIssuer(ctx context.Context, cluster *rest.Config, install types.NamespacedName, dir string, log *slog.Logger) (*issuer, error) {
	if cluster == nil {
		return nil, errors.New("a certificate can be issued only in a cluster")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	m, err := manager.New(cluster, manager.Options{
		Metrics: metricsserver.Options{BindAddress: "0"},
		Cache: cache.Options{
			DefaultNamespaces:    map[string]cache.Config{install.Namespace: {}},
			DefaultFieldSelector: fields.OneTermEqualSelector("metadata.name", install.Name),
		},
	})
	if err != nil {
		return nil, err
	}
	i := &issuer{m, make(chan struct{})}
	if err := i.copySecretTo(ctx, dir, log); err != nil {
		return nil, fmt.Errorf("watching Secret %s: %w", install, err)
	}
	return i, rotator.AddRotator(m, &rotator.CertRotator{
		SecretKey: install, CertDir: dir, IsReady: i.ready, FieldOwner: "hpcpolicy",
		CAName: "hpcpolicy-ca", CAOrganization: "hpcpolicy", DNSName: install.Name + "." + install.Namespace + ".svc",
		Webhooks: []rotator.WebhookInfo{{Name: install.Name, Type: rotator.Mutating}, {Name: install.Name, Type: rotator.Validating}},
	})
}

// copySecretTo does a volume's job at once. The kubelet can take over a minute, and all that time
// the API server would trust a CA whose certificate is not being served.
func (i *issuer) copySecretTo(ctx context.Context, dir string, log *slog.Logger) error {
	informer, err := i.GetCache().GetInformer(ctx, &corev1.Secret{})
	if err != nil {
		return err
	}
	write := func(object any) {
		// The certificate goes last: it is the file that the rotator waits for.
		for _, name := range []string{corev1.TLSPrivateKeyKey, corev1.TLSCertKey} {
			data := object.(*corev1.Secret).Data[name]
			if len(data) == 0 {
				return
			}
			if err := renameio.WriteFile(filepath.Join(dir, name), data, 0o600, renameio.WithTempDir(dir)); err != nil {
				log.Error("the certificate could not be saved", "error", err)
			}
		}
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{AddFunc: write, UpdateFunc: func(_, object any) { write(object) }})
	return err
}
