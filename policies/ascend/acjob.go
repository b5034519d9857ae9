package ascend

import (
	"maps"
	"slices"

	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

const (
	acjobSource    = "Ascend/mind-cluster: component/ascend-operator/pkg/controllers/v1/ascendjob_validate.go"
	markedFailed   = "The API server accepts the job, and the operator then makes no pods for it."
	frameworkLabel = "framework"
	workerRole     = "Worker"
	mindSpore      = "mindspore"
)

var (
	ascendJobs       = []workload.Kind{workload.AscendJob}
	replicaSpecs     = workload.SpecPath.Field("replicaSpecs")
	schedulingPolicy = workload.SpecPath.Field("runPolicy", "schedulingPolicy")

	// leaders holds each framework's one role besides Worker.
	leaders    = map[string]string{"pytorch": "Master", mindSpore: "Scheduler", "tensorflow": "Chief"}
	frameworks = slices.Sorted(maps.Keys(leaders))
)

// leaderOf is the leading role of the job's framework, or "" if it names none that is known.
func leaderOf(w *workload.Workload) string { return leaders[w.Labels[frameworkLabel]] }
