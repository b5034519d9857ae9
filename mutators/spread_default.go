package mutators

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// SpreadAddDefault adds a soft topology spread constraint.
var SpreadAddDefault = rule.Rule{
	ID:        "spread-add-default",
	Family:    "spread",
	Severity:  rule.Note,
	Injection: rule.InjectedByDefault,
	Summary:   "MPI workers, and pods that hold a CXI device, prefer different nodes.",
	Why: "Pods that share a node also share its network card, and a fabric benchmark on one node measures shared memory. " +
		"The constraint is soft, so it never leaves a pod Pending, and counts only this job's pods. " +
		"Pods that Volcano schedules also get a preferred anti-affinity, because Volcano 1.14 gives every node the same score for a soft constraint by hostname. " +
		"It is not added to a role with one pod, with GPUs, NPUs or resource claims, or with a placement of its own: a spread constraint, pod affinity or anti-affinity, " +
		"`nodeName`, a Kueue topology annotation, or a Volcano network topology, task topology or partition policy. " +
		"Nor is it added to a JobSet, whose immutable list of jobs would then refuse the next `kubectl apply`.",
	Source: "kubernetes/kubernetes: pkg/scheduler/framework/plugins/podtopologyspread; volcano-sh/volcano: pkg/scheduler/plugins/nodeorder/nodeorder.go",
	Check: func(p *rule.Pass) {
		w := p.Workload
		if w.Kind == workload.JobSet || analysis.KueueBuiltWorkload(w) {
			return
		}
		for _, role := range w.Roles {
			if wantsSpread(p, role) {
				p.Reportf(role.ReplicasPath, "a soft constraint will be added, to spread these %d pods over nodes", role.Replicas).
					WithFix(spreadEdits(p, role)...)
			}
		}
	},
}

func wantsSpread(p *rule.Pass, role *workload.Role) bool {
	if role.Replicas < 2 || len(role.Containers) == 0 || analysis.HasOwnPlacement(role) {
		return false
	}
	isAccelerator := func(name corev1.ResourceName) bool { return analysis.IsGPU(name) || analysis.IsNPU(name) }
	isWorker := p.Workload.MPI != nil && role == p.Workload.MPI.Worker
	return (isWorker || analysis.PodDevices(role, analysis.IsCXI(p.Settings)) > 0) &&
		analysis.PodDevices(role, isAccelerator) == 0 && len(role.Spec.ResourceClaims) == 0
}

func spreadEdits(p *rule.Pass, role *workload.Role) manifest.Patch {
	spread := defaultSpread(role)
	edits := manifest.Patch{manifest.Append(role.SpecPath.Field("topologySpreadConstraints"), spread)}
	w := p.Workload
	byVolcano := w.Volcano != nil || w.MPI != nil && p.Settings.MPI.GangScheduling || slices.Contains(p.Settings.Volcano.Schedulers, role.Spec.SchedulerName)
	// An older cluster drops matchLabelKeys here, and an empty selector would then shun every pod.
	if !byVolcano || len(spread.LabelSelector.MatchLabels) == 0 {
		return edits
	}
	return append(edits, manifest.Append(
		role.SpecPath.Field("affinity", "podAntiAffinity", "preferredDuringSchedulingIgnoredDuringExecution"),
		corev1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: corev1.PodAffinityTerm{
			TopologyKey: spread.TopologyKey, LabelSelector: &spread.LabelSelector, MatchLabelKeys: spread.MatchLabelKeys,
		}},
	))
}

// spreadConstraint keeps an empty labelSelector, which matchLabelKeys needs and upstream's type would leave out.
type spreadConstraint struct {
	MaxSkew           int                                  `json:"maxSkew"`
	TopologyKey       string                               `json:"topologyKey"`
	WhenUnsatisfiable corev1.UnsatisfiableConstraintAction `json:"whenUnsatisfiable"`
	LabelSelector     metav1.LabelSelector                 `json:"labelSelector"`
	MatchLabelKeys    []string                             `json:"matchLabelKeys"`
}

// defaultSpread names no job, so it works with generateName: the scheduler reads the value from each pod.
func defaultSpread(role *workload.Role) spreadConstraint {
	scope, selector := analysis.ScopeLabelsOf(role.Workload), metav1.LabelSelector{}
	if scope.Role != "" {
		selector.MatchLabels = map[string]string{scope.Role: role.ControllerLabels()[scope.Role]}
	}
	return spreadConstraint{
		MaxSkew: 1, TopologyKey: corev1.LabelHostname, WhenUnsatisfiable: corev1.ScheduleAnyway,
		LabelSelector: selector, MatchLabelKeys: []string{scope.Job},
	}
}
