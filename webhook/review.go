package webhook

import (
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
)

// request is the part of an admission request that we read. The objects stay as JSON, so that the
// job's adapter is the only one to decode them.
type request struct {
	UID         string                  `json:"uid"`
	Kind        metav1.GroupVersionKind `json:"kind"`
	SubResource string                  `json:"subResource"`
	Namespace   string                  `json:"namespace"`
	Name        string                  `json:"name"`
	Operation   rule.Operation          `json:"operation"`
	UserInfo    struct {
		Username string   `json:"username"`
		Groups   []string `json:"groups"`
	} `json:"userInfo"`
	DryRun    bool           `json:"dryRun"`
	Object    jsontext.Value `json:"object"`
	OldObject jsontext.Value `json:"oldObject"`
}

type response struct {
	UID              string            `json:"uid"`
	Allowed          bool              `json:"allowed"`
	Status           *metav1.Status    `json:"status,omitzero"`
	Patch            []byte            `json:"patch,omitzero"`
	PatchType        string            `json:"patchType,omitzero"`
	Warnings         []string          `json:"warnings,omitzero"`
	AuditAnnotations map[string]string `json:"auditAnnotations,omitzero"`
}

type review struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	Request    *request  `json:"request,omitzero"`
	Response   *response `json:"response,omitzero"`
}

const reviewVersion, reviewKind = "admission.k8s.io/v1", "AdmissionReview"

var errNotAReview = errors.New("the body is not an " + reviewVersion + " " + reviewKind + " with a request")

func decodeRequest(body []byte) (*request, error) {
	var r review
	// The decoder's own error may quote the manifest.
	if json.Unmarshal(body, &r, manifest.Lenient) != nil || r.APIVersion != reviewVersion || r.Kind != reviewKind || r.Request == nil {
		return nil, errNotAReview
	}
	return r.Request, nil
}

// writesObject is false for what our webhook configurations never send, but a broader one might.
func (r *request) writesObject() bool {
	return r.SubResource == "" && r.Object.Kind() == '{' && (r.Operation == rule.Create || r.Operation == rule.Update && r.OldObject.Kind() == '{')
}

func (r *request) object() *manifest.Object {
	version := schema.GroupVersion{Group: r.Kind.Group, Version: r.Kind.Version}.String()
	object := manifest.FromJSON(manifest.Identity{APIVersion: version, Kind: r.Kind.Kind, Namespace: r.Namespace, Name: r.Name}, r.Object)
	if r.Name != "" && r.Kind.Kind != "" {
		return object
	}
	// A name is generated only after mutation.
	named := manifest.FromTree(object.Tree())
	if r.Namespace != "" {
		named.Namespace = r.Namespace
	}
	return named
}

func (r *request) forRules() *rule.Request {
	return &rule.Request{Operation: r.Operation, User: r.UserInfo.Username, Groups: r.UserInfo.Groups, DryRun: r.DryRun}
}

func encodePatch(operations []manifest.Operation) ([]byte, error) {
	type step struct {
		Op    string         `json:"op"`
		Path  string         `json:"path"`
		Value *manifest.Node `json:"value,omitzero"`
	}
	steps := make([]step, len(operations))
	for i, operation := range operations {
		steps[i] = step{operation.Op, operation.Path.Pointer(), operation.Value}
	}
	return json.Marshal(steps, manifest.Lenient)
}
