package schema

import (
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// MovedMPIField is what becomes of a manifest whose apiVersion alone was brought up to date.
var MovedMPIField = rule.Rule{
	ID:            "mpi-moved-field",
	Family:        "mpi",
	Severity:      rule.Error,
	Summary:       "An MPIJob writes its fields where v2beta1 has them, not where older versions did.",
	Why:           "kubectl refuses the manifest, and other clients have the field dropped. Without its cleanPodPolicy, a job's workers keep running after it ends.",
	Source:        "kubeflow/mpi-operator: pkg/apis/kubeflow/v2beta1/types.go",
	FilesOnly:     true,
	CheckDocument: reportSlips(movedMPIField),
}

func (w *walker) reportMovedMPIField(member *manifest.Node) bool {
	spec := w.trail[w.depth].node
	if w.kind.job != workload.MPIJob || w.depth != 1 || spec.Key != "spec" {
		return false
	}
	path := workload.SpecPath.Field(member.Key)
	var home manifest.Path
	switch member.Key {
	case "cleanPodPolicy", "backoffLimit", "activeDeadlineSeconds", "ttlSecondsAfterFinished", "schedulingPolicy":
		home = workload.SpecPath.Field("runPolicy", member.Key)
	case "mpiDistribution":
		home = workload.SpecPath.Field("mpiImplementation")
	case "mainContainer":
		w.reportf(movedMPIField, path, `"mainContainer" is no longer a field of an MPIJob`).AtKey().
			Helpf("remove it, and list that container first")
		return true
	default:
		return false
	}
	s := w.reportf(movedMPIField, path, "%q is not a field of spec in v2beta1; it belongs at %s", member.Key, home)
	s.home = home
	if w.trail[0].node.Find(home) != nil {
		s.AtKey().Helpf("remove it, since %s is already set", home)
	} else {
		s.AtKey().Helpf("move it to %s", home).WithFix(manifest.Move(path, home))
	}
	return true
}
