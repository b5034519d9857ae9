package mutators

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func TestWhichRolesAreSpread(t *testing.T) {
	const (
		cxi     = "smarter-devices/cxi0: 1"
		mpiJob  = "{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, metadata: {generateName: a-}, spec: {mpiReplicaSpecs: {Worker: {replicas: 2, %s}}}}"
		volcano = "{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, spec: {tasks: [{replicas: 2, %s}]}}"
	)
	template := func(limits, pod string) string {
		return fmt.Sprintf("template: {spec: {containers: [{resources: {limits: {%s}}}], %s}}", limits, pod)
	}
	plain, withCXI := template("", ""), template(cxi, "")
	for name, test := range map[string]struct{ job, role, selects string }{
		"MPI workers":    {mpiJob, plain, "training.kubeflow.org/job-role=worker [training.kubeflow.org/job-name]"},
		"node selector":  {mpiJob, template("", "nodeSelector: {pool: hpc}"), "training.kubeflow.org/job-role=worker [training.kubeflow.org/job-name]"},
		"unnamed task":   {volcano, withCXI, "volcano.sh/task-spec=default0 [volcano.sh/job-name]"},
		"batch Job":      {"{apiVersion: batch/v1, kind: Job, spec: {parallelism: 2, %s}}", withCXI, "<none> [batch.kubernetes.io/job-name]"},
		"Deployment":     {"{apiVersion: apps/v1, kind: Deployment, spec: {replicas: 2, %s}}", withCXI, "<none> [pod-template-hash]"},
		"no device":      {job: volcano, role: plain},
		"one pod":        {job: "{apiVersion: batch/v1, kind: Job, spec: {%s}}", role: withCXI},
		"GPUs":           {job: mpiJob, role: template("nvidia.com/gpu: 1", "")},
		"NPUs":           {job: volcano, role: template(cxi+", huawei.com/Ascend910: 1", "")},
		"resource claim": {job: mpiJob, role: template("", "resourceClaims: [{name: gpu}]")},
		"own constraint": {job: mpiJob, role: template("", "topologySpreadConstraints: [{topologyKey: rack}]")},
		"affinity":       {job: mpiJob, role: template("", "affinity: {podAffinity: {}}")},
		"anti-affinity":  {job: mpiJob, role: template("", "affinity: {podAntiAffinity: {}}")},
		"node name":      {job: mpiJob, role: template("", "nodeName: a")},
		"Kueue topology": {job: mpiJob, role: "template: {metadata: {annotations: {kueue.x-k8s.io/podset-required-topology: rack}}, spec: {containers: [{}]}}"},
		"partitions":     {job: volcano, role: "partitionPolicy: {totalPartitions: 1, partitionSize: 2}, " + withCXI},
		"network tiers":  {job: "{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, spec: {networkTopology: {mode: hard}, tasks: [{replicas: 2, %s}]}}", role: withCXI},
		"prebuilt":       {job: "{apiVersion: batch/v1, kind: Job, metadata: {labels: {kueue.x-k8s.io/prebuilt-workload-name: a}}, spec: {parallelism: 2, %s}}", role: withCXI},
		"JobSet":         {job: "{apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, spec: {replicatedJobs: [{replicas: 2, template: {spec: {%s}}}]}}", role: withCXI},
	} {
		mutation := mutateWith(t, []*rule.Rule{&SpreadAddDefault}, "", fmt.Appendf(nil, test.job, test.role))
		if test.selects == "" {
			assert.Empty(t, mutation.Patch, name)
			continue
		}
		w, err := workload.From(mutation.Object)
		require.NoError(t, err)
		constraints := w.Roles[0].Spec.TopologySpreadConstraints
		require.Len(t, constraints, 1, name)
		assert.Equal(t, w.Volcano != nil, w.Roles[0].Spec.Affinity != nil, "%s: only Volcano needs an anti-affinity too", name)
		require.NotNil(t, constraints[0].LabelSelector, name)
		assert.Equal(t, test.selects, fmt.Sprint(metav1.FormatLabelSelector(constraints[0].LabelSelector), " ", constraints[0].MatchLabelKeys), name)
	}
}
