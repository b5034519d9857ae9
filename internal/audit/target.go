package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Target is the jobs of one kind, or one job.
type Target struct {
	API  *workload.API
	Name string
}

var shortNames = map[workload.Kind][]string{
	workload.VolcanoJob:  {"vcjob", "vcjobs", "vj", "volcanojob"},
	workload.AscendJob:   {"acjob"},
	workload.Deployment:  {"deploy"},
	workload.StatefulSet: {"sts"},
}

// namesOf lists what kubectl would take for a kind. A bare "job" is Kubernetes' own.
func namesOf(api *workload.API) []string {
	group, _, _ := strings.Cut(api.APIVersion, "/")
	singular := strings.ToLower(api.KindName)
	names := append([]string{singular + "." + group, api.Resource + "." + group}, shortNames[api.Kind]...)
	if api.Kind != workload.VolcanoJob {
		names = append(names, singular, api.Resource)
	}
	return names
}

func findAPI(name string) *workload.API {
	for i := range workload.APIs {
		if api := &workload.APIs[i]; slices.Contains(namesOf(api), strings.ToLower(name)) {
			return api
		}
	}
	return nil
}

// ParseTargets reads arguments as kubectl does: KIND/NAME..., KIND NAME..., or kinds alone.
func ParseTargets(args []string) ([]Target, error) {
	if len(args) > 1 && !strings.Contains(args[0]+args[1], "/") && findAPI(args[1]) == nil {
		var joined []string
		for _, name := range args[1:] {
			joined = append(joined, args[0]+"/"+name)
		}
		args = joined
	}
	var targets []Target
	for _, arg := range args {
		kind, name, _ := strings.Cut(arg, "/")
		api := findAPI(kind)
		if api == nil {
			return nil, unknownKind(kind)
		}
		targets = append(targets, Target{api, name})
	}
	return targets, nil
}

func unknownKind(kind string) error {
	var known []string
	for _, api := range workload.APIs {
		name := strings.ToLower(api.KindName)
		if api.Kind == workload.VolcanoJob {
			name = shortNames[api.Kind][0]
		}
		known = append(known, name)
	}
	return fmt.Errorf("%q is not a kind of job%s (the kinds are %s)", kind, suggest.Hint(kind, known), strings.Join(known, ", "))
}
