package schema

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// WrongAPI keeps a job from passing unchecked because its first two lines are wrong.
var WrongAPI = rule.Rule{
	ID:       "schema-wrong-api",
	Severity: rule.Error,
	Summary:  "A job's apiVersion and kind name the API that its spec is written for.",
	Why: "kubectl finds no such kind, and no other rule would look at the job. The rule speaks only when the spec shows which kind was meant. " +
		"A well-formed version that is merely unfamiliar is a warning, since a newer operator may serve it.",
	Source:        "kubernetes/cli-runtime: pkg/resource/mapper.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(wrongAPI),
}

// olderAPIs were once served, so they are no slip of the fingers.
var olderAPIs = []string{
	"kubeflow.org/v1 MPIJob", "kubeflow.org/v1alpha1 MPIJob", "kubeflow.org/v1alpha2 MPIJob",
	"ray.io/v1alpha1 RayJob", "kubeflow.org/v2alpha1 TrainJob",
}

var versionSyntax = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^v\d+((alpha|beta)\d+)?$`) })

// mistakenAPI returns nil unless the object is plainly a job under the wrong heading.
func mistakenAPI(object *manifest.Object, declared *kind) *slip {
	spec := object.Tree().Get("spec")
	if spec == nil || declared != nil && (object.Kind != "Job" || spec.Get(declared.hallmark) != nil) || !object.Tree().Get("metadata").Is(manifest.Map) {
		return nil
	}
	for _, api := range workload.APIs {
		if hallmark := kindFor(api.Kind).hallmark; hallmark == "" || spec.Get(hallmark) == nil {
			continue
		}
		if s := mistakenFor(object, api); s != nil {
			return s
		}
	}
	return nil
}

func mistakenFor(object *manifest.Object, api workload.API) *slip {
	if object.APIVersion == api.APIVersion {
		if object.Kind == "CronJob" {
			return nil
		}
		return wrongHeading(object, "kind", object.Kind, api.KindName, true)
	}
	if object.Kind != api.KindName || slices.Contains(olderAPIs, object.APIVersion+" "+object.Kind) {
		return nil
	}
	group, _, _ := strings.Cut(api.APIVersion, "/")
	writtenGroup, version, _ := strings.Cut(object.APIVersion, "/")
	switch {
	case writtenGroup == group && api.Kind != workload.BatchJob && versionSyntax().MatchString(version):
		s := newSlip(wrongAPI, manifest.Root.Field("apiVersion"), "%q is not a known version of %s, so the job was not checked", object.APIVersion, api.KindName)
		s.As(rule.Warning).Helpf("use %s, unless your cluster serves this version", api.APIVersion)
		return s
	case object.APIVersion == "" || writtenGroup == group || distance(object.APIVersion, api.APIVersion) <= 2:
		return wrongHeading(object, "apiVersion", object.APIVersion, api.APIVersion, true)
	case !strings.Contains(writtenGroup, ".") || strings.HasSuffix(writtenGroup, "volcano.sh") || strings.HasSuffix(writtenGroup, "kubeflow.org"):
		// Any other domain may be another project's, with a kind of the same name.
		return wrongHeading(object, "apiVersion", object.APIVersion, api.APIVersion, false)
	}
	return nil
}

func wrongHeading(object *manifest.Object, key, written, meant string, certain bool) *slip {
	path := manifest.Root.Field(key)
	s := newSlip(wrongAPI, path, "%s is %.60q, but the rest is written for %q", key, written, meant)
	fix := manifest.Patch{manifest.Set(path, meant)}
	if root := object.Tree(); root.Get(key) == nil {
		s.Message = "the job has no " + key
		if i := slices.IndexFunc(root.Children, func(member *manifest.Node) bool { return distance(member.Key, key) <= 1 }); i >= 0 {
			s.Path, s.OnKey = manifest.Root.Field(root.Children[i].Key), true
			fix = slices.Insert(fix, 0, manifest.Move(s.Path, path))
		}
	}
	s.Helpf("write %s: %s", key, meant)
	if certain {
		s.WithFix(fix...)
	}
	return s
}
