package schema

import (
	"strings"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// InvalidMetadata also covers the keys of a ConfigMap, which become file names.
var InvalidMetadata = rule.Rule{
	ID:            "schema-invalid-metadata",
	Severity:      rule.Error,
	Summary:       "An object's name, namespace, labels and annotations, and a ConfigMap's keys, are well formed.",
	Why:           "The API server refuses the manifest. Upper case and underscores in a name, and spaces or slashes in a label's value, are the usual causes.",
	Source:        "kubernetes/apimachinery: pkg/api/validation/objectmeta.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(invalidMetadata),
}

const labelHelp = `at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end`

func (w *walker) checkMetadata(root *manifest.Node) {
	metadata := root.Get("metadata")
	if absent(metadata) || metadata.Kind == manifest.Map {
		w.checkName(metadata)
	}
	if namespace := metadata.Get("namespace").Str(); namespace != "" && !dnsLabel.matches(namespace) {
		w.reportf(invalidMetadata, workload.MetadataPath.Field("namespace"), "%.70q is not a valid namespace", namespace).Helpf("%s", dnsLabel.help())
	}
	w.checkLabels(metadata, workload.MetadataPath)
	switch {
	case w.kind == &configMap:
		w.checkConfigMapKeys(root, "data")
		w.checkConfigMapKeys(root, "binaryData")
	case w.kind.builtIn:
		w.checkLabels(root.Get("spec", "template", "metadata"), templateMetadataPath)
	}
}

var templateMetadataPath = workload.SpecPath.Field("template", "metadata")

func (w *walker) checkName(metadata *manifest.Node) {
	name, prefix := metadata.Get("name"), metadata.Get("generateName")
	blank := func(node *manifest.Node) bool { return absent(node) || node.Is(manifest.String) && node.Text == "" }
	switch text := name.Str(); {
	case blank(name) && blank(prefix):
		w.reportf(requiredField, workload.MetadataPath.Field("name"), "the object has no name").Helpf("set metadata.name or metadata.generateName")
	case text != "" && !dnsSubdomain.matches(text):
		w.reportf(invalidMetadata, workload.MetadataPath.Field("name"), "%.70q is not a valid name", text).Helpf("%s", dnsSubdomain.help())
	case w.kind.job == workload.BatchJob && len(text) > validation.LabelValueMaxLength && !w.selectsItsOwnPods():
		w.reportf(invalidMetadata, workload.MetadataPath.Field("name"), "the name is %d characters long, but a Job's becomes a label, which holds 63", len(text)).Helpf("shorten it")
	}
	if text := prefix.Str(); text != "" && len(apivalidation.NameIsDNSSubdomain(text, true)) > 0 {
		w.reportf(invalidMetadata, workload.MetadataPath.Field("generateName"), "%.70q cannot begin a name", text).Helpf("%s", dnsSubdomain.help())
	}
}

func (w *walker) selectsItsOwnPods() bool {
	return w.trail[0].node.Get("spec", "manualSelector").Literal() == "true"
}

func (w *walker) checkLabels(metadata *manifest.Node, path manifest.Path) {
	for _, label := range metadata.Get("labels").Members() {
		if !analysis.IsLabelKey(label.Key) {
			w.reportBadKey(path.Field("labels", label.Key), "label", label.Key)
		} else if !analysis.IsLabelValue(label.Str()) {
			w.reportf(invalidMetadata, path.Field("labels", label.Key), "%.70q is not a valid label value", label.Text).
				Helpf("use %s, or make it an annotation", labelHelp)
		}
	}
	size := 0
	for _, annotation := range metadata.Get("annotations").Members() {
		size += len(annotation.Key) + len(annotation.Text)
		if !analysis.IsLabelKey(strings.ToLower(annotation.Key)) {
			w.reportBadKey(path.Field("annotations", annotation.Key), "annotation", annotation.Key)
		}
	}
	if size > apivalidation.TotalAnnotationSizeLimitB {
		w.reportf(invalidMetadata, path.Field("annotations"), "the annotations hold %d bytes, but the limit is %d", size, apivalidation.TotalAnnotationSizeLimitB).
			Helpf("move the large ones to a ConfigMap")
	}
}

func (w *walker) reportBadKey(path manifest.Path, sort, key string) {
	w.reportf(invalidMetadata, path, "%.70q is not a valid %s key", key, sort).AtKey().
		Helpf(`use an optional domain and "/", then %s`, labelHelp)
}

func (w *walker) checkConfigMapKeys(root *manifest.Node, field string) {
	for _, entry := range root.Get(field).Members() {
		if len(validation.IsConfigMapKey(entry.Key)) > 0 {
			w.reportf(invalidMetadata, manifest.Root.Field(field, entry.Key), "%.70q is not a valid ConfigMap key", entry.Key).AtKey().
				Helpf(`use only letters, digits, "-", "_" and "."`)
		}
	}
}
